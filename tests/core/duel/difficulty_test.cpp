// Give-aways, opponents' parameters and the rule of Match me.
#include <gtest/gtest.h>

#include "core/duel/duel.hpp"
#include "core/opponents/roster.hpp"
#include "core/oracle/oracle.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

TEST(GiveAway, ComesInTheShareOfRoundsThatDifficultyLeavesAndIsAlwaysTrue) {
    for (const std::string& opponent : opponent_ids())
        for (const int difficulty : {100, 70, 0}) {
            Duel duel(opponent, Format::Endless, 1);
            duel.set_difficulty(difficulty);
            Rng rng(1, Stream::SimulatedPlayer);
            int given = 0;
            for (int round = 0; round < 400; ++round) {
                const std::optional<Throw> give_away = duel.give_away();
                given += give_away ? 1 : 0;
                ASSERT_NE(give_away, duel.play(uniform_throw(rng), {}).throws.machine);
            }
            EXPECT_NEAR(given, 4 * (100 - difficulty), difficulty == 70 ? 30 : 0) << opponent;
        }
}

TEST(GiveAway, FullDifficultyThrowsWhatTheBareOpponentWould) {
    for (const std::string& id : opponent_ids()) {
        Duel duel(id, Format::Endless, 5);
        const std::unique_ptr<Opponent> bare = make_opponent(id);
        Rng own(5, Stream::Opponent);
        Rng rng(5, Stream::SimulatedPlayer);
        for (int round = 0; round < 50; ++round) {
            const Exchange throws = duel.play(uniform_throw(rng), {}).throws;
            ASSERT_EQ(throws.machine, bare->choose(own)) << id;
            bare->observe(throws);
        }
    }
}

// The machine's throws in answer to the player's.
std::string tuned_answers(std::string_view opponent, std::vector<int> values, std::string_view throws) {
    Duel duel(opponent, Format::Endless, 1);
    duel.set_values(std::move(values));
    std::string machine;
    for (const char letter : throws)
        machine += letter_of(duel.play(throw_lettered(letter), {}).throws.machine);
    return machine;
}

TEST(Parameters, TheMimicFollowsANewFavouriteAfterHalfItsWindow) {
    const std::string throws = std::string(30, 'r') + std::string(20, 's');
    EXPECT_EQ(tuned_answers("learning", {1}, throws).find('r'), 31U);
    EXPECT_EQ(tuned_answers("learning", {10}, throws).find('r'), 36U);
    EXPECT_EQ(tuned_answers("learning", {30}, throws).find('r'), 46U);
}

TEST(Parameters, TheFrequencyOpponentCountersOnlyThrowsInItsWindow) {
    const std::string throws = std::string(100, 'r') + std::string(25, 's');
    EXPECT_EQ(tuned_answers("frequency", {5}, throws).substr(105), std::string(20, 'r'));
    EXPECT_GT(std::ranges::count(tuned_answers("frequency", {100}, throws).substr(105), 'p'), 12);
}

TEST(Parameters, AnOracleWithAShortMemoryMissesALongPattern) {
    Rng rng(3, Stream::SimulatedPlayer);
    std::string pattern;
    for (int round = 0; round < 30; ++round) pattern += letter_of(uniform_throw(rng));
    const auto wins_in_last_lap = [&](int memory) {
        const std::string machine =
            tuned_answers(oracle_id, {memory, 50}, pattern + pattern + pattern + pattern);
        int wins = 0;
        for (int round = 0; round < 30; ++round)
            wins += throw_lettered(machine[90 + round]) == counter_to(throw_lettered(pattern[round])) ? 1 : 0;
        return wins;
    };
    EXPECT_GE(wins_in_last_lap(1000), 27);
    EXPECT_LE(wins_in_last_lap(20), 18);
}

TEST(Parameters, AMoreCautiousOracleLosesLessToAPlayerWhoPredictsIt) {
    const auto players_lead = [](int caution) {
        Duel duel(oracle_id, Format::Endless, 1);
        duel.set_values({1000, caution});
        Oracle copy;
        for (int round = 0; round < 100; ++round)
            copy.observe(duel.play(shifted(all_throws[prediction::best_bet(copy.odds())], -1), {}).throws);
        return duel.match().score.player - duel.match().score.machine;
    };
    EXPECT_GT(players_lead(0), 80);
    EXPECT_LT(players_lead(50), 40);
    EXPECT_LT(players_lead(100), players_lead(50));
}

TEST(Parameters, ATunedMatchIsCustomAndANewOpponentIsNotTuned) {
    Duel duel("learning", Format::BestOf3, 1);
    duel.set_values({3});
    duel.start_match(Format::BestOf3);
    EXPECT_TRUE(duel.match().custom);
    duel.switch_opponent("frequency");
    EXPECT_EQ(duel.values(), std::vector{20});
    EXPECT_FALSE(duel.match().custom);
}

// Each change that Match me makes over these wins and losses, as "ROUND:ID:GAP:PERCENT".
std::string changes_over(std::string_view results, int difficulty, Format format = Format::Endless) {
    Match match{.format = format, .difficulty = difficulty};
    Swing swing;
    std::string changes;
    for (const char result : results) {
        match.rounds += 1;
        match.score.add(rock_that(result).outcome());
        const MatchMeStep step = match_me_after(match, swing);
        EXPECT_EQ(step.reason.has_value(), step.difficulty != match.difficulty);
        swing = step.swing;
        match.difficulty = step.difficulty;
        if (!step.reason) continue;
        changes += std::to_string(match.rounds) + ":" + step.reason->id;
        for (const auto& [name, value] : step.reason->values) changes += ":" + value;
        changes += " ";
    }
    return changes;
}

TEST(MatchMe, MovesEachTimeTheGapGrowsByThree) {
    EXPECT_EQ(changes_over("lldllll", 100), "4:match_me.trail:3:80 7:match_me.trail:6:60 ");
    EXPECT_EQ(changes_over("wwwwwwwww", 70), "3:match_me.lead:3:90 6:match_me.lead:6:100 ");
}

TEST(MatchMe, HoldsStillInACloseGameAndWhileTheGapCloses) {
    EXPECT_EQ(changes_over("llwwwwllllww", 50), "");
    EXPECT_EQ(changes_over("lllwlwlwlwwwww", 50), "3:match_me.trail:3:30 ");
}

TEST(MatchMe, AClearResultOfAShortMatchMovesItToo) {
    EXPECT_EQ(changes_over("ll", 50, Format::BestOf3), "2:match_me.lost:2:40 ");
    EXPECT_EQ(changes_over("ww", 50, Format::BestOf3), "2:match_me.won:2:60 ");
    EXPECT_EQ(changes_over("lwl", 50, Format::BestOf3), "");
}

}  // namespace
}  // namespace sg
