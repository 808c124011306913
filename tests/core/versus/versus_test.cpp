// Hidden picks, knockout brackets, and the Oracle's verdict on two people.
#include <gtest/gtest.h>
#include <set>

#include "core/opponents/roster.hpp"
#include "core/tournament/bracket.hpp"
#include "core/tournament/computer_seat.hpp"
#include "core/versus/picks.hpp"
#include "core/versus/verdict.hpp"

namespace sg {
namespace {

TournamentSetup people_for_cup(int count, std::uint64_t seed = 1) {
    TournamentSetup setup{.rules = bare_classic_rules(), .seed = seed};
    setup.entrants.resize(count, {"P"});
    return setup;
}

TEST(Picks, TheFirstPickIsFinalAndMakesNoRound) {
    Bout bout{bare_classic_rules()};
    Picks picks;
    EXPECT_FALSE(picks.take(bout, 1, throw_at(3)));
    EXPECT_TRUE(picks.take(bout, 1, Throw::Rock));
    EXPECT_FALSE(picks.take(bout, 1, Throw::Scissors));
    EXPECT_TRUE(bout.rounds.empty());
    EXPECT_TRUE(picks.take(bout, 0, Throw::Paper));
    EXPECT_EQ(bout.score(), (Score{1, 0}));
}

TEST(Bracket, TakesThreeToSixteenEntrants) {
    EXPECT_FALSE(people_for_cup(2).playable());
    EXPECT_TRUE(people_for_cup(3).playable());
    EXPECT_TRUE(people_for_cup(16).playable());
    EXPECT_THROW(draw_bracket(people_for_cup(17)), std::invalid_argument);
}

TEST(Bracket, EveryEntrantButTheChampionLosesExactlyOnce) {
    for (int count = 3; count <= 16; ++count) {
        Bracket bracket = draw_bracket(people_for_cup(count, count));
        Rng rng(count, Stream::Opponent);
        while (add_round(bracket, uniform_throw(rng), uniform_throw(rng))) {
        }
        std::multiset<int> out{bracket.podium().front()};
        for (const Pairing& pairing : std::span(bracket.pairings).subspan(1))
            if (!pairing.bye) out.insert(*pairing.entrants[pairing.entrants[0] == pairing.winner ? 1 : 0]);
        EXPECT_EQ(std::ssize(out), count);
        EXPECT_EQ(std::ssize(std::set(out.begin(), out.end())), count);
        EXPECT_EQ(bracket.podium().size(), count == 3 ? 3U : 4U);
    }
}

TEST(Bracket, ByesFillTheFirstStageAndAreSharedBetweenItsHalves) {
    const Bracket bracket = draw_bracket(people_for_cup(10));
    const std::span<const Pairing> all = bracket.pairings;
    EXPECT_EQ(std::ranges::count(all.subspan(8, 4), true, &Pairing::bye), 3);
    EXPECT_EQ(std::ranges::count(all.subspan(12, 4), true, &Pairing::bye), 3);
    EXPECT_EQ(std::ranges::count(all, true, &Pairing::bye), 6);
}

TEST(Bracket, EachStageHasItsOwnFormat) {
    TournamentSetup setup = people_for_cup(4);
    setup.formats = {Format::FirstTo10, Format::BestOf3};
    Bracket bracket = draw_bracket(setup);
    while (add_round(bracket, Throw::Paper, Throw::Rock)) {
    }
    EXPECT_EQ(bracket.pairings[3].rounds.size(), 2U);
    EXPECT_EQ(bracket.pairings[1].rounds.size(), 10U);
}

TEST(Bracket, NoStageMayBeEndless) {
    TournamentSetup setup = people_for_cup(4);
    setup.formats[1] = Format::Endless;
    EXPECT_FALSE(setup.playable());
}

TEST(Bracket, APersonWhoMeetsAComputerHasTheLeftSeatAndKeepsTheirWins) {
    for (int person = 0; person < 4; ++person) {
        TournamentSetup setup = people_for_cup(4);
        for (int entrant = 0; entrant < 4; ++entrant)
            if (entrant != person) setup.entrants[entrant].opponent = "cycle";
        Bracket bracket = draw_bracket(setup);
        while (add_round(bracket, Throw::Paper, Throw::Rock)) {
        }
        EXPECT_EQ(bracket.podium().at(0), person);
        EXPECT_TRUE(bracket.bout_of(1).seats[0].is_person());
        EXPECT_EQ(bracket.bout_of(1).score(), (Score{3, 0}));
    }
}

TEST(ComputerSeat, ReadsItsRivalsThrowsFromEitherSeat) {
    for (const int seat : both_seats) {
        Bout bout{bare_classic_rules(), Format::Endless};
        bout.seats[seat].opponent = "learning";
        bout.rounds.resize(10, seen_from(seat, bout.rules->exchange(Throw::Rock, Throw::Scissors)));
        EXPECT_EQ(ComputerSeat(bout, seat, 1).next_throw(bout), Throw::Rock) << seat;
    }
}

TEST(ComputerSeat, TwoOfOneMindStillFinish) {
    for (const std::string& id : opponent_ids()) {
        Bout bout{bare_classic_rules(), Format::BestOf3, {Entrant{.opponent = id}, Entrant{.opponent = id}}};
        std::array seats{ComputerSeat(bout, 0, 5), ComputerSeat(bout, 1, 5)};
        while (!bout.winner() && bout.rounds.size() < 200)
            bout.rounds.push_back(bout.rules->exchange(seats[0].next_throw(bout), seats[1].next_throw(bout)));
        EXPECT_TRUE(bout.winner()) << id;
    }
}

TEST(Verdict, NamesTheSeatWithAHabitAndItsTrueCounts) {
    const SharedRules& rules = bare_classic_rules();
    Rng rng(3, Stream::Opponent);
    std::vector<Exchange> rounds{rules->exchange(Throw::Rock, Throw::Paper)};
    while (rounds.size() < 40) rounds.push_back(rules->exchange(uniform_throw(rng), rounds.back().player));
    const Verdict verdict = verdict_on(rules, rounds);
    EXPECT_EQ(verdict.easier, 1);
    EXPECT_EQ(verdict.seats[1].quirk, Quirk::Copies);
    EXPECT_EQ(verdict.seats[1].times, 39);
    EXPECT_EQ(verdict.seats[1].out_of, 39);
}

TEST(Verdict, NamesOnlyThePlayerWithTheLongerBar) {
    const SharedRules& rules = bare_classic_rules();
    Rng rng(3, Stream::SimulatedPlayer);
    int level = 0;
    for (int bout = 0; bout < 40; ++bout) {
        std::vector<Exchange> rounds(12);
        for (Exchange& round : rounds) {
            const Throw first = uniform_throw(rng);
            round = rules->exchange(first, uniform_throw(rng));
        }
        const Verdict verdict = verdict_on(rules, rounds);
        const int lead = verdict.seats[0].beaten - verdict.seats[1].beaten;
        level += lead == 0 ? 1 : 0;
        EXPECT_EQ(verdict.easier == 0, lead > 0);
        EXPECT_EQ(verdict.easier == 1, lead < 0);
    }
    EXPECT_GT(level, 0);
}

TEST(Verdict, NamesNobodyWhenBothPlayedAlike) {
    const SharedRules& rules = bare_classic_rules();
    EXPECT_FALSE(verdict_on(rules, std::vector(12, rules->exchange(Throw::Rock, Throw::Rock))).easier);
    EXPECT_FALSE(verdict_on(rules, {}).easier);
}

}  // namespace
}  // namespace sg
