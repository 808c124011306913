// Every opponent under every kind of rule set, the tells that they show, and choosing a set for a visit.
#include <gtest/gtest.h>

#include "core/duel/tells.hpp"
#include "core/oracle/oracle.hpp"
#include "core/oracle/readability.hpp"
#include "session/session.hpp"
#include "support/sample_rules.hpp"
#include "support/scratch_folder.hpp"
#include "support/set_players.hpp"

namespace sg {
namespace {

// The circle of three runs against classic's.
std::vector<SharedRules> assorted_sets() {
    return {shipped_rules("lizard-spock"), shipped_rules("seven"), rules_reading(well_text),
            rules_reading(circle_text(3)), rules_reading(circle_text(15))};
}

int net_of(std::string_view id, const SharedRules& rules, const SetHabit& habit, int rounds) {
    return net_wins_against(*make_opponent(id, rules), *rules, habit, 100, rounds, 1);
}

std::vector<Round> rounds_with(const RuleSet& rules, const SetHabit& habit, int count, std::uint64_t seed) {
    Rng rng(seed, Stream::SimulatedPlayer);
    std::vector<Round> rounds(count);
    Exchange last;
    for (Round& round : rounds) {
        const Throw thrown = habit(rules, last, rng);
        round.throws = last = rules.exchange(thrown, any_throw(rules, rng));
    }
    return rounds;
}

TEST(AnySet, TheCycleThrowsEveryGestureInTurn) {
    for (const SharedRules& rules : assorted_sets()) {
        Duel duel("cycle", Format::Endless, 1, rules);
        std::vector<Throw> thrown(rules->size());
        for (Throw& each : thrown) each = duel.play(Throw::Rock, {}).throws.machine;
        EXPECT_TRUE(std::ranges::is_permutation(thrown, rules->throws())) << rules->id;
    }
}

TEST(AnySet, NoGestureGainsOnTheRandomOpponentsMix) {
    for (int size = 3; size <= RuleSet::most_gestures; ++size) {
        const SharedRules rules = rules_reading(circle_text(size));
        const std::vector<int> mix = equilibrium(*rules);
        for (const Throw mine : rules->throws()) {
            double gain = 0;
            double weight = 0;
            for (const Throw theirs : rules->throws()) {
                gain += mix[index_of(theirs)] * payoff(*rules, mine, theirs);
                weight += mix[index_of(theirs)];
            }
            EXPECT_LT(gain / weight, 1e-5) << size;
        }
    }
}

TEST(AnySet, TheRandomOpponentNeverThrowsADominatedGesture) {
    Duel duel("random", Format::Endless, 1, rules_reading(well_text));
    for (int round = 0; round < 100; ++round)
        ASSERT_NE(duel.play(Throw::Rock, {}).throws.machine, Throw::Rock);
}

TEST(AnySet, EveryOpponentThatLearnsBeatsAGestureThrownTwentyTimes) {
    const auto learns = [](const char* id, const SharedRules& rules, Throw favourite) {
        Duel duel(id, Format::Endless, 1, rules);
        for (int round = 0; round < 20; ++round) duel.play(favourite, {});
        return duel.play(favourite, {}).outcome() == Outcome::Loss;
    };
    for (const SharedRules& rules : assorted_sets())
        for (const char* id : {"frequency", "learning", "oracle"})
            for (const Throw favourite : rules->throws())
                EXPECT_TRUE(learns(id, rules, favourite)) << rules->id << ' ' << id;
}

TEST(AnySet, AGestureThatNothingBeatsIsAnsweredWithItself) {
    const SharedRules rules = rules_reading(
        R"(gesture = [{name = "a"}, {name = "b", beats = "a"}, {name = "ace", beats = ["a", "b"]}])");
    for (const char* id : {"random", "frequency", "learning", "oracle"})
        EXPECT_GE(net_of(
                      id, rules, [](const RuleSet&, Exchange, Rng&) { return throw_at(2); }, 50),
                  -2)
            << id;
}

TEST(AnySet, TheOracleBeatsEveryPlainHabit) {
    for (const SharedRules& rules : assorted_sets())
        for (const auto& [name, habit] : set_habits())
            EXPECT_TRUE(name == "uniform" || net_of(oracle_id, rules, habit, 200) > 40)
                << rules->id << ' ' << name;
}

TEST(AnySet, TheShippedClassicFileGetsTheFittedOracle) {
    const SharedRules rules = shipped_rules("classic");
    Oracle fitted;
    const SetHabit habit = set_habits().back().second;
    EXPECT_EQ(net_wins_against(*make_opponent(oracle_id, rules), *rules, habit, 60, 200, 1),
              net_wins_against(fitted, *rules, habit, 60, 200, 1));
}

TEST(AnySet, AFavouriteIsNamedAndForeseen) {
    for (const SharedRules& rules : assorted_sets()) {
        const Throw last = rules->throws().back();
        const std::vector<Round> rounds =
            rounds_with(*rules, [=](const RuleSet&, Exchange, Rng&) { return last; }, 40, 1);
        EXPECT_EQ(find_tells(rounds, *rules).habits.at(0).pattern,
                  (Pattern{{}, Frame::Throw, index_of(last), 40, 40}));
        const Readability read = measure_readability(throws_of(rounds), rules);
        EXPECT_GT(read.hit_rate, 0.95);
        EXPECT_FALSE(read.harder_than);
    }
}

TEST(AnySet, UniformPlayersAreSeldomGivenAHabit) {
    int named = 0;
    for (const SharedRules& rules : assorted_sets())
        for (std::uint64_t seed = 0; seed < 12; ++seed)
            named += find_tells(rounds_with(*rules, set_habits()[0].second, 150, seed), *rules).habits.empty()
                         ? 0
                         : 1;
    EXPECT_LE(named, 3);  // 5% of 60
}

TEST(AnySet, TheBaitBeatsEveryAnswerToTheExpectedThrow) {
    for (const SharedRules& rules :
         {shipped_rules("classic"), shipped_rules("lizard-spock"), shipped_rules("seven")})
        for (const Throw expected : rules->throws())
            for (const Throw answer : rules->throws())
                EXPECT_TRUE(!rules->beats(answer, expected) ||
                            rules->beats(bait_for(*rules, expected), answer));
}

TEST(ChosenRules, LastAcrossLaunchesWithTheirOwnRecordsAndAFlagLastsOneVisit) {
    const ScratchFolder folder;
    SessionSetup setup{.folders = player_folders(folder.path())};
    std::optional<Session> session(std::in_place, setup);
    EXPECT_FALSE(session->duel().play(throw_at(6)));
    session->rule_choice().choose(session->rule_choice().all().at(2));
    EXPECT_TRUE(session->duel().play(throw_at(6)));

    folder.write("mine.toml", well_text);
    setup.rules = folder / "mine.toml";
    session.emplace(setup);
    EXPECT_EQ(session->rules()->id, "well");
    EXPECT_EQ(session->records().duel().total().rounds(), 0);

    setup.rules.clear();
    session.emplace(setup);
    EXPECT_EQ(session->rules()->id, "seven");
    EXPECT_EQ(session->records().duel().of(throw_at(6)).rounds(), 1);
}

}  // namespace
}  // namespace sg
