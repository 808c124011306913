// The solver under every law: exact values, and agreement with brute force.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "core/rng.hpp"
#include "core/vault/coach/coach.hpp"
#include "core/vault/solver.hpp"
#include "core/vault/vault_games.hpp"

namespace sg {
namespace {

// Plain minimax over sets of secrets. It restates the laws, and shares no code with the game or its solvers.
class BruteForce {
public:
    struct State {
        std::set<std::pair<int, int>> secrets;  // each number, with the lies that it implies
        int trips = 0;                          // so far
        int pending = 0;

        bool operator<(const State& other) const {
            return std::tie(secrets, trips, pending) < std::tie(other.secrets, other.trips, other.pending);
        }
    };

    BruteForce(const Law& law, Range range) : law_(law), range_(range) {}

    State opening() const {
        State state;
        for (int number = range_.low; number <= range_.high; ++number) state.secrets.emplace(number, 0);
        return state;
    }

    State after(const State& state, int guess, bool higher) const {
        const int answered = law_.echo ? state.pending : guess;
        State next{.trips = state.trips + (law_.trips > 0 && answered != 0 && !higher ? 1 : 0),
                   .pending = law_.echo ? guess : 0};
        const int step = law_.flight == 0 ? 0 : std::max(1, range_.size() * law_.flight / 100);
        for (const auto& [number, lies] : state.secrets) {
            const int told = lies + (answered != 0 && (number > answered) != higher ? 1 : 0);
            if (number != guess && told <= law_.lies)
                next.secrets.emplace(std::clamp(number + (higher ? step : -step), range_.low, range_.high),
                                     told);
        }
        return next;
    }

    int needs_with(const State& state, int guess) {
        int worst = law_.toll ? 0 : 1;
        for (const bool higher : {false, true})
            if (const State next = after(state, guess, higher); !next.secrets.empty())
                worst = std::max(worst, (law_.toll ? guess : 1) + needs(next));
        return std::min(worst, unwinnable);
    }

    int needs(const State& state) {
        if (law_.trips > 0 && state.trips == law_.trips) return unwinnable;
        if (const auto found = known_.find(state); found != known_.end()) return found->second;
        int best = unwinnable;
        for (const int guess : guesses(state)) best = std::min(best, needs_with(state, guess));
        return known_[state] = best;
    }

    static std::vector<int> guesses(const State& state) {
        std::vector<int> all;
        for (int guess = state.secrets.begin()->first; guess <= state.secrets.rbegin()->first; ++guess)
            if (guess != state.pending) all.push_back(guess);
        return all;
    }

private:
    Law law_;
    Range range_;
    std::map<State, int> known_;
};

// Visits every position that play can reach, and compares the cost of every guess in it.
void expect_brute_force_agrees(const Law& law, Range range) {
    SCOPED_TRACE(id_of(law) + " on " + std::to_string(range.low) + "-" + std::to_string(range.high));
    BruteForce brute(law, range);
    const Solver solver(law, range);
    std::set<BruteForce::State> seen;
    std::vector<std::pair<BruteForce::State, Position>> to_visit{
        {brute.opening(), opening_position(law, range)}};
    while (!to_visit.empty()) {
        const auto [state, position] = to_visit.back();
        to_visit.pop_back();
        ASSERT_EQ(solver.needs(position), brute.needs(state));
        if (brute.needs(state) == unwinnable) continue;
        ASSERT_EQ(position.open, (Range{state.secrets.begin()->first, state.secrets.rbegin()->first}));
        ASSERT_EQ(brute.needs_with(state, solver.best_guess(position)), brute.needs(state));
        for (const int guess : BruteForce::guesses(state)) {
            ASSERT_EQ(solver.needs_with(position, guess), brute.needs_with(state, guess)) << guess;
            for (const Answer heard : {Answer::Higher, Answer::Lower}) {
                const BruteForce::State next = brute.after(state, guess, heard == Answer::Higher);
                if (!next.secrets.empty() && seen.insert(next).second)
                    to_visit.emplace_back(next, after_miss(law, range, position, guess, heard));
            }
        }
    }
}

// Returns the finished game for each secret from 1 to 100.
std::vector<VaultView> play_every_secret(const Law& law, int attempts, const auto& choose, int lie_on = 0) {
    std::vector<VaultView> views;
    for (int secret = 1; secret <= 100; ++secret) {
        VaultGame game = game_under(law, attempts, secret, {});
        game.lie_on = lie_on;
        for (Safe safe(game); safe.status() == VaultStatus::Playing;) {
            game.moves.push_back({.value = choose(safe.position())});
            safe.answer(game.moves.back().value);
        }
        views.push_back(view_of(game));
    }
    return views;
}

std::vector<VaultView> halve_every_secret(const Law& law, int attempts) {
    return play_every_secret(law, attempts,
                             [](const Position& position) { return position.open.midpoint(); });
}

std::ptrdiff_t wins_by_halving(const Law& law, int attempts) {
    return std::ranges::count(halve_every_secret(law, attempts), VaultStatus::Won, &VaultView::status);
}

std::vector<int> openings_at_par(const Law& law) {
    const Solver solver(law, {1, 100});
    std::vector<int> openings;
    for (int guess = 1; guess <= 100; ++guess)
        if (solver.needs_with(opening_position(law, {1, 100}), guess) == solver.par())
            openings.push_back(guess);
    return openings;
}

TEST(VaultSolvers, ParOnTenFiftyAndAHundredNumbers) {
    const auto pars = [](const Law& law) {
        return std::array{Solver(law, {1, 10}).par(), Solver(law, {1, 50}).par(),
                          Solver(law, {1, 100}).par()};
    };
    EXPECT_EQ(pars(Law{}), (std::array{4, 6, 7}));
    EXPECT_EQ(pars(alarm_law), (std::array{4, 7, 9}));
    EXPECT_EQ(pars(echo_law), (std::array{5, 8, 10}));
    EXPECT_EQ(pars(toll_law), (std::array{16, 172, 400}));
    EXPECT_EQ(pars(runner_law), (std::array{3, 5, 5}));
}

TEST(VaultSolvers, OnlyOpeningsFrom8To37KeepTheAlarmsParAndHalvingWins61) {
    std::vector<int> openings(30);
    std::iota(openings.begin(), openings.end(), 8);
    EXPECT_EQ(openings_at_par(alarm_law), openings);
    EXPECT_EQ(wins_by_halving(alarm_law, 9), 61);
}

TEST(VaultSolvers, EachAttemptAgainstTheEchoCoversAFibonacciNumberLessOne) {
    int attempts = 0;
    for (const int covered : {1, 2, 4, 7, 12, 20, 33, 54, 88, 143}) {
        EXPECT_EQ(Solver(echo_law, {1, covered}).par(), ++attempts);
        EXPECT_EQ(Solver(echo_law, {1, covered + 1}).par(), attempts + 1);
    }
}

TEST(VaultSolvers, Only85OpensTheTollAtParAndHalvingCanCost503) {
    EXPECT_EQ(openings_at_par(toll_law), std::vector{85});
    EXPECT_EQ(wins_by_halving(toll_law, 503), 100);
    EXPECT_LT(wins_by_halving(toll_law, 502), 100);
}

TEST(VaultSolvers, HalvingCatches74RunnersAtParAndCanTakeTwoAttemptsMore) {
    EXPECT_EQ(wins_by_halving(runner_law, 5), 74);
    EXPECT_LT(wins_by_halving(runner_law, 6), 100);
    EXPECT_EQ(wins_by_halving(runner_law, 7), 100);
}

TEST(VaultSolvers, EachNamedSafeAgreesWithBruteForce) {
    for (const auto& [id, law] : named_safes)
        for (const Range range : {Range{1, 1}, Range{1, 2}, Range{1, 7}, Range{30, law.lies > 0 ? 35 : 41}})
            expect_brute_force_agrees(law, range);
}

TEST(VaultSolvers, TwistedAndCombinedLawsAgreeWithBruteForce) {
    for (const int trips : {0, 1, 2, 4})
        for (const int flight : {0, 1, 20, 50})
            expect_brute_force_agrees({.trips = trips, .flight = flight}, {3, 14});
    expect_brute_force_agrees({.trips = 3, .flight = 10}, {1, 21});
    for (const char* id : {"trips=2 toll=1", "toll=1 flight=20", "echo=1 toll=1", "trips=2 echo=1",
                           "trips=3 echo=1 toll=1", "trips=2 toll=1 flight=10"})
        expect_brute_force_agrees(parse_law(id).value(), {2, 10});
}

TEST(VaultSolvers, TheTollsTableIsTheBestOfAllGuessesInLargeRanges) {
    const Solver solver(toll_law, {1, 1000});
    Rng rng(1, Stream::SimulatedPlayer);
    for (int trial = 0; trial < 60; ++trial) {
        const int low = trial == 0 ? 1 : rng.within({1, 999});
        const Position position{.open = {low, trial == 0 ? 1000 : rng.within({low, 1000})}};
        int best = unwinnable;
        for (int guess = low; guess <= position.open.high; ++guess)
            best = std::min(best, solver.needs_with(position, guess));
        ASSERT_EQ(solver.needs(position), best) << low << "-" << position.open.high;
    }
}

TEST(VaultSolvers, TheBestGuessWinsEverySecretWithinParAndIsSound) {
    std::vector<Law> laws{{.trips = 2, .flight = 5}};
    for (const NamedSafe& safe : named_safes) laws.push_back(safe.law);
    for (const Law& law : laws) {
        SCOPED_TRACE(id_of(law));
        const Solver solver(law, {1, 100});
        const auto best = [&](const Position& position) { return solver.best_guess(position); };
        const std::vector<VaultView> views = play_every_secret(law, solver.par(), best, 3);
        EXPECT_THAT(views, testing::Each(testing::Field(&VaultView::stars, 3)));
        for (std::size_t index = 0; index < views.size(); index += 11) {
            const Review review = review_of(views[index]);
            EXPECT_TRUE(was_sound(views[index]));
            EXPECT_DOUBLE_EQ(review.skill, 1);
            EXPECT_THAT(review.guesses, testing::Each(testing::Field(&GuessReview::grade, Grade::Best)));
        }
    }
}

TEST(VaultSolvers, ARefusalNamesTheLimit) {
    EXPECT_EQ(solver_refusal(liar_law, {901, 1000}), std::nullopt);
    EXPECT_EQ(solver_refusal(liar_law, {1, 101}), "the liar solver takes at most 100 numbers");
    EXPECT_EQ(solver_refusal(toll_law, {999, 1001}), "the toll solver takes numbers up to 1000");
    EXPECT_EQ(solver_refusal(echo_law, {1, 10'000}), std::nullopt);
    EXPECT_EQ(solver_refusal(echo_law, {1, 10'001}), "the echo solver takes at most 10000 numbers");
    EXPECT_EQ(solver_refusal(toll_law, {0, 5}), "the toll solver takes a range of numbers from 1 up");
    EXPECT_EQ(solver_refusal({.lies = 2}, {}), "a safe can tell at most 1 lie");
    EXPECT_EQ(solver_refusal({.trips = 10}, {}), "an alarm can take at most 9 trips");
    EXPECT_EQ(solver_refusal({.flight = 51}, {}), "a secret can flee at most 50% of the range");
    EXPECT_EQ(solver_refusal({.trips = 3, .echo = true}, {}),
              "the trips=3 echo=1 solver takes at most 30 numbers");
    EXPECT_EQ(solver_refusal({.lies = 1, .trips = 3}, {}), "a lie cannot be combined with another law");
    EXPECT_EQ(solver_refusal({.echo = true, .flight = 5}, {}), "an echo cannot be combined with a flight");
    EXPECT_THROW(Solver(toll_law, {1, 1001}), std::runtime_error);
}

}  // namespace
}  // namespace sg
