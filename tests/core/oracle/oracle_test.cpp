#include "core/oracle/oracle.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "core/oracle/readability.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

// An Oracle, and the rounds that it has seen.
struct OracleTable {
    using Player = std::function<Throw(OracleTable&)>;

    explicit OracleTable(std::uint64_t seed = 1)
        : oracle_rng(seed, Stream::Opponent), player_rng(seed, Stream::SimulatedPlayer) {}

    void show(Exchange throws) {
        oracle.observe(throws);
        rounds.push_back(throws);
    }

    // The Oracle's net wins.
    int play(const Player& player, int count) {
        int net = 0;
        for (int round = 0; round < count; ++round) {
            const Throw thrown = player(*this);
            show({thrown, oracle.choose(oracle_rng)});
            if (rounds.back().outcome() != Outcome::Draw)
                net += rounds.back().outcome() == Outcome::Loss ? 1 : -1;
        }
        return net;
    }

    // What it is about to throw, without using up its random numbers.
    Throw peek() const {
        Rng same = oracle_rng;
        return oracle.choose(same);
    }
    Reading reading() const { return oracle.explain(peek()).value_or(Reading{}); }
    Exchange ago(int count) const { return rounds[rounds.size() - count]; }

    Oracle oracle;
    Rng oracle_rng;
    Rng player_rng;
    std::vector<Exchange> rounds;
};

Throw plays_uniformly(OracleTable& table) {
    return uniform_throw(table.player_rng);
}

Throw foresees_its_throw(OracleTable& table) {
    return counter_to(table.peek());
}

Throw counters_a_copy(OracleTable& table) {
    return counter_to(table.oracle.choose(table.player_rng));
}

Throw counters_the_odds(OracleTable& table) {
    prediction::Odds machine{};
    for (const Throw expected : all_throws)
        machine[index_of(counter_to(expected))] = table.oracle.chance_of_expecting(expected);
    return counter_to(all_throws[prediction::best_bet(machine)]);
}

// One match varies by about 30, so the mean needs many. These are the matches that docs/oracle.md reports.
double mean_lead_in_a_thousand_rounds(const OracleTable::Player& player) {
    constexpr int matches = 100;
    double lead = 0;
    for (int seed = 1; seed <= matches; ++seed) lead -= OracleTable(seed).play(player, 1000);
    return lead / matches;
}

int losses_until_up(prediction::Guard& guard) {
    int losses = 0;
    for (; !guard.is_up() && losses < 9999; ++losses) guard.observe(-1, true);
    return losses;
}

Throw beats_the_last_throw(OracleTable& table) {
    return table.rounds.empty() ? Throw::Rock : counter_to(table.ago(1).machine);
}

Throw steps_down_after_losses(OracleTable& table) {
    const bool lost = !table.rounds.empty() && table.ago(1).outcome() == Outcome::Loss;
    return lost ? shifted(table.ago(1).player, -1) : plays_uniformly(table);
}

OracleTable::Player plays_in_a_loop(std::string_view letters) {
    return [letters](OracleTable& table) {
        return throw_lettered(letters[table.rounds.size() % letters.size()]);
    };
}

TEST(Oracle, TheSameSeedGivesTheSameThrowsHoweverOftenItIsAsked) {
    OracleTable quiet;
    OracleTable pestered;
    for (int round = 0; round < 100; ++round) {
        pestered.reading();
        quiet.play(plays_uniformly, 1);
        pestered.play(plays_uniformly, 1);
        ASSERT_EQ(quiet.ago(1).machine, pestered.ago(1).machine);
        ASSERT_EQ(quiet.oracle.odds(), pestered.oracle.odds());
    }
}

TEST(Oracle, OpensAtRandomAndSaysSo) {
    const OracleTable table;
    for (const Throw thrown : all_throws) EXPECT_FLOAT_EQ(table.oracle.chance_of_expecting(thrown), 1.0F / 3);
    EXPECT_EQ(table.reading().ground, Ground::Guess);
}

TEST(Oracle, BeatsLoopsAndReactions) {
    EXPECT_GT(OracleTable().play(plays_in_a_loop("r"), 100), 90);
    EXPECT_GT(OracleTable().play(plays_in_a_loop("rppsrss"), 100), 70);
    EXPECT_GT(OracleTable().play(beats_the_last_throw, 100), 80);
}

TEST(Oracle, FollowsAPlayerWhoChangesAfterItsMemoryIsFull) {
    OracleTable table;
    table.play(plays_in_a_loop("rps"), prediction::RecentRounds::capacity + 50);
    EXPECT_GT(table.play(plays_in_a_loop("rrs"), 100), 70);
}

TEST(Oracle, UniformPlayBreaksEven) {
    // Three standard deviations.
    EXPECT_LT(std::abs(OracleTable().play(plays_uniformly, 600)), 60);
}

TEST(OracleReasons, ASimpleHabitIsMostlyGivenACueOfOneItemOrNone) {
    OracleTable table;
    int losses = 0;
    int simple = 0;
    for (int round = 0; round < 200; ++round) {
        // Against the Oracle's own throws this player would lose every round, and need no cue at all.
        table.show({steps_down_after_losses(table), uniform_throw(table.oracle_rng)});
        if (round < 60 || table.ago(1).outcome() != Outcome::Loss) continue;
        losses += 1;
        const Reading reading = table.reading();
        const Cue& cue = reading.pattern.cue;
        const std::size_t items =
            cue.outcomes.size() + cue.steps.size() + cue.player.size() + cue.machine.size();
        simple += reading.ground == Ground::Habit && items <= 1 ? 1 : 0;
    }
    EXPECT_GT(2 * simple, losses);
}

// The copies draw their own random numbers: no guard can stop a rival that also has the Oracle's seed.
TEST(OracleGuard, ARivalWhoCountersACopyGainsUnderThirtyInAThousandRounds) {
    EXPECT_LT(mean_lead_in_a_thousand_rounds(counters_a_copy), 30);
}

TEST(OracleGuard, ARivalWhoKnowsItsOddsGainsUnderThirtyInAThousandRounds) {
    EXPECT_LT(mean_lead_in_a_thousand_rounds(counters_the_odds), 30);
}

TEST(OracleGuard, GoesUpTenBehindAndThenFourTimesAsLongAfterThreeMoreLosses) {
    prediction::Guard guard;
    EXPECT_EQ(losses_until_up(guard), 10);
    for (const int length : {24, 96, 384, 1536, 1536}) {
        int rounds = 0;
        for (; guard.is_up() && rounds < 9999; ++rounds) guard.observe(0, false);
        EXPECT_EQ(rounds, length);
        EXPECT_EQ(losses_until_up(guard), 3);
    }
}

TEST(OracleGuard, CountsAnEarlierLeadAsThirtyAtMost) {
    prediction::Guard guard;
    for (int round = 0; round < 200; ++round) guard.observe(1, true);
    EXPECT_EQ(losses_until_up(guard), 30 + 10);
}

TEST(OracleGuard, GoesUpWhenOutReadAndSaysSo) {
    OracleTable table;
    for (int round = 0; round < 30 && table.reading().ground != Ground::Guard; ++round)
        table.play(foresees_its_throw, 1);
    EXPECT_EQ(table.reading().ground, Ground::Guard);
    EXPECT_EQ(table.reading().confidence, 0);
    for (const Throw thrown : all_throws) EXPECT_FLOAT_EQ(table.oracle.chance_of_expecting(thrown), 1.0F / 3);
}

TEST(OracleGuard, ComesDownForAPlayerWhoTurnsReadable) {
    OracleTable table;
    table.play(foresees_its_throw, 150);
    table.play(plays_in_a_loop("rps"), 100);
    EXPECT_GT(table.play(plays_in_a_loop("rps"), 50), 45);
}

TEST(OracleGuard, IgnoresRememberedRoundsThatAnotherOpponentLost) {
    OracleTable table;
    for (int round = 0; round < 1000; ++round) {
        const Throw machine = uniform_throw(table.player_rng);
        table.show({counter_to(machine), machine});
    }
    EXPECT_NE(table.reading().ground, Ground::Guard);
    EXPECT_GT(table.play(plays_in_a_loop("r"), 40), 20);
}

TEST(Readability, RanksAPlayerFromTheTwentiethRound) {
    EXPECT_FALSE(measure_readability(std::vector(19, rock_that('l')), bare_classic_rules()).harder_than);
    EXPECT_TRUE(measure_readability(std::vector(20, rock_that('l')), bare_classic_rules()).harder_than);
}

}  // namespace
}  // namespace sg
