// Lower difficulty is never harder for simulated players, and Match me keeps their games close.
#include <gtest/gtest.h>

#include <functional>

#include "core/opponents/roster.hpp"
#include "core/vault/game.hpp"
#include "lab/duel/difficulty_survey.hpp"
#include "lab/gauntlet/survey.hpp"
#include "lab/vault/simulation.hpp"
#include "store/gauntlet/content.hpp"
#include "support/small_gauntlet.hpp"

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
    const ScratchFolder folder;
    gauntlet::write_small_gauntlet(folder);
    gauntlet::Content content = gauntlet::load_content(folder.path());
    // Many fights, so that luck evens out and the blows add up to a loss at 100% but not at 0%.
    content.acts[0].floors.assign(5, {gauntlet::Stop::Fight});
    content.acts[0].floors.push_back({gauntlet::Stop::Boss});
    content.balance.rare_chance = 0;  // keeps out the affix that guards
    content.gloves[0].health = 240;
    for (gauntlet::Enemy& enemy : content.enemies) {
        enemy.health = 200;
        enemy.damage = 18;
    }
    const auto win_rate = [&](int difficulty) {
        return survey_runs(content,
                           {.style = {.kind = PlayStyle::Kind::Novice, .drafts_well = false, .slips = 60},
                            .runs = 30,
                            .difficulty = difficulty})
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
