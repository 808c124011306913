// The coach's reading and its review.
#include <gtest/gtest.h>

#include <cmath>

#include "core/vault/coach/coach.hpp"
#include "core/vault/vault_games.hpp"
#include "support/sloppy_players.hpp"

namespace sg {
namespace {

StyleReading reading_of_guesses(int secret, const std::vector<int>& guesses) {
    return read_style(view_of(classic_game(secret, guesses, 20)).attempts);
}

TEST(VaultCoach, NamesEachStyleInNineteenOfTwentyGamesOfFiveGuessesOrMore) {
    // Random play is the one near the line, and so needs the larger sample.
    for (const auto& [name, player] : sloppy_kinds())
        EXPECT_GE(coach_accuracy(player, {1, 100}, 7, player.style == Style::Random ? 2000 : 300), 0.95)
            << name;
}

TEST(VaultCoach, IsNotSureOnTooLittle) {
    EXPECT_EQ(reading_of_guesses(37, {timed_out}).posterior, StyleReading().posterior);
    EXPECT_FALSE(reading_of_guesses(37, {50, timed_out, 25}).style);
}

TEST(VaultCoach, ShowsItsEvidence) {
    const StyleReading halving = reading_of_guesses(1, {50, 25, 12, 6});
    EXPECT_EQ(halving.style, Style::Binary);
    EXPECT_NEAR(*halving.mean_position, 0.5, 0.01);
    const StyleReading walking = reading_of_guesses(1, {100, 96, 90, 86, 80});
    EXPECT_EQ(walking.style, Style::Linear);
    EXPECT_DOUBLE_EQ(*walking.step_deviation, 1);
}

TEST(VaultCoach, OneSlipDoesNotHideAStyle) {
    EXPECT_EQ(reading_of_guesses(90, {1, 2, 3, 60, 61, 62}).style, Style::Linear);
}

TEST(VaultCoach, EntropyIsTakenAcrossGamesSinceOneIsTooShort) {
    Rng rng(1, Stream::SimulatedPlayer);
    std::vector<VaultGame> games;
    for (int count = 0; count < 10; ++count) {
        VaultGame game = classic_game(1 + rng.below(100), {});
        for (VaultView view = view_of(game); !view.over(); view = view_of(game))
            game = with_guesses(game, {view.open.low + rng.below(view.open.size())});
        games.push_back(game);
    }
    EXPECT_FALSE(recent_entropy(std::span(games).first(1)));
    EXPECT_GT(recent_entropy(games), 3.5);
    games.insert(games.end(), 10, classic_game(1, {50, 25, 12, 6, 3, 1}));
    EXPECT_LT(recent_entropy(games), 2.0);
}

TEST(VaultReview, ALuckyHitIsLuckAndNotSkill) {
    const Review review = review_of(view_of(classic_game(1, {1})));
    EXPECT_EQ(review.guesses[0].grade, Grade::Loose);
    EXPECT_EQ(review.guesses[0].best_guess, 50);
    EXPECT_NEAR(review.guesses[0].expected_bits, 0.0808, 1e-4);
    EXPECT_NEAR(review.luck_bits, std::log2(100) - 0.0808, 1e-4);
    EXPECT_LT(review.skill, 0.1);
}

TEST(VaultReview, HalvingIsAllSkillAndASureHitIsBest) {
    const Review review = review_of(view_of(classic_game(2, {50, 25, 12, 6, 3, 1, 2})));
    EXPECT_DOUBLE_EQ(review.skill, 1);
    ASSERT_EQ(review.guesses.size(), 7U);
    int needed = 7;
    for (const GuessReview& guess : review.guesses) {
        EXPECT_EQ(guess.grade, Grade::Best);
        EXPECT_EQ(guess.still_needed, --needed);
    }
}

TEST(VaultReview, ATimeoutGivesNothing) {
    const Review review = review_of(view_of(classic_game(2, {timed_out})));
    EXPECT_EQ(review.guesses[0].still_needed, 7);
    EXPECT_EQ(review.skill, 0);
    EXPECT_EQ(review.luck_bits, 0);
}

TEST(VaultReview, AgainstALiarAGuessThatGivesUpTheWorstCaseIsNotGood) {
    const Review review = review_of(view_of(liar_game(37, 0, {1})));
    EXPECT_EQ(review.guesses[0].grade, Grade::Loose);
    EXPECT_EQ(review.guesses[0].still_needed, 10);
}

}  // namespace
}  // namespace sg
