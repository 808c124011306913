// Lower difficulty is never harder for simulated players, and Match me keeps their games close.
#include <gtest/gtest.h>

#include <functional>

#include "core/opponents/roster.hpp"
#include "core/vault/game.hpp"
#include "lab/duel/difficulty_survey.hpp"
#include "lab/gauntlet/survey.hpp"
#include "lab/vault/simulation.hpp"
#include "store/gauntlet/content.hpp"

namespace sg::lab {
namespace {

// Returns how much the figure gains from 100% to 0%.
double expect_never_falls(const std::function<double(int)>& measure) {
    std::vector<double> row(surveyed_difficulties.size());
    std::ranges::transform(surveyed_difficulties, row.begin(), measure);
    EXPECT_TRUE(std::ranges::is_sorted(row)) << testing::PrintToString(row);
    return row.back() - row.front();
}

TEST(LowerDifficulty, IsNeverHarderAgainstAnyOpponent) {
    for (const std::string& opponent : opponent_ids()) {
        SCOPED_TRACE(opponent);
        const auto net_wins = [&](int difficulty) {
            return survey_duels({opponent, favourite_duellist, difficulty, false, Format::Endless, 12})
                .net_wins;
        };
        EXPECT_GT(expect_never_falls(net_wins), 40);
    }
}

TEST(LowerDifficulty, LeavesTheLoopBeatenInEveryRound) {
    for (int difficulty = 0; difficulty <= 100; difficulty += 5)
        EXPECT_EQ(survey_duels({"cycle", loop_solver, difficulty, false, Format::Endless, 2}).net_wins, 100);
}

TEST(LowerDifficulty, IsNeverHarderInVault) {
    for (const VaultPlayer player : {VaultPlayer::Binary, VaultPlayer::Linear, VaultPlayer::Random}) {
        const double gain = expect_never_falls([&](int difficulty) {
            const VaultTerms terms{.range = {1, 100}, .attempts = 7, .difficulty = difficulty};
            return simulate({terms.range, terms.attempts_allowed(), player, 2000}).win_rate;
        });
        EXPECT_EQ(gain > 0, player != VaultPlayer::Binary);  // which always wins
    }
}

TEST(LowerDifficulty, IsNeverHarderInGauntlet) {
    const gauntlet::Content content =
        gauntlet::parse_content(gauntlet::read_content(SG_SOURCE_DIR "/assets/gauntlet"));
    const auto win_rate = [&](int difficulty) {
        return survey_runs(content, {.style = {.slips = 50}, .runs = 40, .difficulty = difficulty})
            .wins.value();
    };
    EXPECT_GT(expect_never_falls(win_rate), 0.5);
}

TEST(MatchMeSurvey, HalvesTheGapOfALosingPlayerAndSeldomTurnsBack) {
    for (const std::string_view opponent : {"learning", "oracle"}) {
        DuelTrial trial{.opponent = opponent, .player = favourite_duellist, .visits = 12};
        const DuelFigures fixed = survey_duels(trial);
        trial.match_me = true;
        const DuelFigures matched = survey_duels(trial);
        EXPECT_LT(matched.final_gap, fixed.final_gap / 2) << opponent;
        EXPECT_LT(matched.reversals, 4) << opponent;
    }
}

}  // namespace
}  // namespace sg::lab
