// The safe that lies, and its solver.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "core/vault/coach/coach.hpp"
#include "core/vault/planning.hpp"
#include "core/vault/solvers/liar.hpp"
#include "core/vault/vault_games.hpp"

namespace sg {
namespace {

// Plain minimax over every guess. A position has a character for each number: the lies it needs, or 2.
int brute_force_needs(const std::string& lies, std::map<std::string, int>& known) {
    if (lies.find_first_not_of('2') == std::string::npos) return 0;
    if (const auto found = known.find(lies); found != known.end()) return found->second;
    int best = known[lies] = 99;  // so that a guess which changes nothing is never chosen
    for (std::size_t guess = 0; guess < lies.size(); ++guess) {
        int worst = 0;
        for (const bool higher : {false, true}) {
            std::string next = lies;
            for (std::size_t number = 0; number < next.size(); ++number)
                if (next[number] < '2' && (number > guess) != higher) ++next[number];
            next[guess] = '2';
            worst = std::max(worst, brute_force_needs(next, known));
        }
        best = std::min(best, 1 + worst);
    }
    return known[lies] = best;
}

TEST(VaultSolver, AgreesWithBruteForceOnEveryPositionOfSmallRanges) {
    std::map<std::string, int> known;
    for (int size = 1; size <= 10; ++size) brute_force_needs(std::string(size, '0'), known);
    for (const auto& [lies, needs] : known) {
        std::vector<Stretch> possible;
        for (int number = 1; number <= std::ssize(lies); ++number)
            if (lies[number - 1] < '2') possible.push_back({{number, number}, lies[number - 1] - '0'});
        ASSERT_EQ(liar_needs(possible), needs) << lies;
    }
}

TEST(VaultSolver, ItsTableIsTheBestOfAllGuessesInLargePositions) {
    Rng rng(1, Stream::SimulatedPlayer);
    for (int trial = 0; trial < 200; ++trial) {
        const int first = 2 + rng.below(98);
        const int last = first + rng.below(100 - first);
        const std::vector<Stretch> possible{{{1 + rng.below(first - 1), first - 1}, 1},
                                            {{first, last}, 0},
                                            {{last + 1, last + 1 + rng.below(100 - last)}, 1}};
        int best = 99;
        for (int guess = 1; guess <= 100; ++guess) best = std::min(best, liar_needs_with(possible, guess));
        ASSERT_EQ(liar_needs(possible), best) << trial;
    }
}

TEST(VaultSolver, WinsWithinParWhereverTheLieFalls) {
    Rng rng(2, Stream::SimulatedPlayer);
    for (int secret = 1; secret <= 100; ++secret) {
        VaultGame game = liar_game(secret, rng.below(11), {});
        VaultView view = view_of(game);
        for (; !view.over(); view = view_of(game))
            game = with_guesses(game, {best_against_liar(view.possible)});
        ASSERT_EQ(view.stars, 3) << secret;
        if (secret % 10 != 0) continue;
        const Review review = review_of(view);
        ASSERT_EQ(review.guesses.size(), game.moves.size());
        for (const GuessReview& guess : review.guesses) EXPECT_EQ(guess.grade, Grade::Best);
    }
    EXPECT_EQ(liar_shares().size(), 11);
    EXPECT_NEAR(std::accumulate(liar_shares().begin(), liar_shares().end(), 0.0), 1, 1e-9);
}

TEST(VaultLiar, TheBarShowsWhichNumbersNeedTheLie) {
    const VaultView view = view_of(liar_game(37, 0, {50, 25}));
    EXPECT_EQ(view.possible, (std::vector<Stretch>{{{1, 24}, 1}, {{26, 49}, 0}, {{51, 100}, 1}}));
    EXPECT_EQ(view.possible_count, 98);
    EXPECT_EQ(std::get<int>(check_guess(view, "50")), 50);
}

TEST(VaultLiar, TheLieCountsGuessesAndIsToldOnlyAtTheEnd) {
    const VaultGame game = liar_game(37, 2, {timed_out, 50, 25});
    EXPECT_EQ(view_of(game).attempts[2].answer, Answer::Lower);
    EXPECT_FALSE(view_of(game).attempts[2].lie);
    EXPECT_TRUE(view_of(given_up(game)).attempts[2].lie);
}

TEST(VaultLiar, ItNeverLiesAboutAHit) {
    const VaultView view = view_of(liar_game(37, 1, {37}));
    EXPECT_EQ(view.status, VaultStatus::Won);
    EXPECT_FALSE(view.attempts[0].lie);
}

TEST(VaultLiar, TheSecretAlwaysStaysPossibleAndAMissNever) {
    Rng rng(3, Stream::Secret);
    for (int trial = 0; trial < 100; ++trial) {
        VaultGame game = plan_safe(liar_law, rng);
        for (VaultView view = view_of(game); !view.over();) {
            const int guess = view.open.low + rng.below(view.open.size());
            game = with_guesses(game, {guess});
            view = view_of(game);
            const auto possible = [&](int number) {
                return std::ranges::any_of(view.possible,
                                           [&](Stretch some) { return some.range.contains(number); });
            };
            ASSERT_TRUE(possible(game.secret));
            ASSERT_EQ(possible(guess), guess == game.secret);
        }
    }
}

TEST(VaultLiar, AttemptsAreParPlusOneAndTheLieSometimesNeverComes) {
    Rng rng(4, Stream::Secret);
    EXPECT_EQ(view_of(plan_safe(liar_law, rng)).par, 10);
    EXPECT_EQ(plan_safe(liar_law, rng).terms,
              (VaultTerms{.law = liar_law, .attempts = 11, .hints = false, .hints_shown = false}));
    std::set<int> places;
    for (int trial = 0; trial < 100; ++trial) places.insert(plan_safe(liar_law, rng).lie_on);
    EXPECT_EQ(places, (std::set{0, 1, 2, 3, 4, 5, 6, 7}));
}

TEST(VaultDaily, ADateGivesTheSamePuzzleOnEveryMachine) {
    std::string puzzles;
    for (const int day : {20'000, 20'001, 20'002}) {
        const VaultGame game = plan_daily(std::chrono::sys_days(std::chrono::days(day)));
        EXPECT_EQ(game.terms.day, day);
        puzzles += std::to_string(game.secret) + "/" + std::to_string(game.lie_on) + " ";
    }
    EXPECT_EQ(puzzles, "44/7 38/1 97/4 ");
}

}  // namespace
}  // namespace sg
