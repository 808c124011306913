// Options, the check of a guess, hints and stars.
#include <gtest/gtest.h>

#include "core/vault/clues.hpp"
#include "core/vault/vault_games.hpp"

namespace sg {
namespace {

using Checked = std::variant<int, Refusal>;

// N, S, O or G for each of heat, prime, parity and digit sum.
std::string clue_letters(const VaultGame& game) {
    std::string letters;
    for (const ClueView& clue : view_of(game).clues)
        letters += std::string_view("NSOG")[static_cast<int>(clue.state)];
    return letters;
}

TEST(VaultOptions, ParIsNotOneShortAtPowersOfTwo) {
    for (const auto& [numbers, par] :
         {std::pair{1, 1}, {2, 2}, {63, 6}, {64, 7}, {100, 7}, {512, 10}, {1000, 10}})
        EXPECT_EQ(par_for(numbers), par) << numbers;
}

TEST(VaultOptions, TheStripHoldsTwiceTheLogarithmRoundedUp) {
    EXPECT_EQ(strip_length(2), 2);
    EXPECT_EQ(strip_length(64), 12);
    EXPECT_EQ(strip_length(65), 14);
}

TEST(VaultOptions, PresetsHaveTheirRangesAndAttempts) {
    for (const auto& [preset, high, attempts] : {std::tuple{Preset::Easy, 50, 8},
                                                 {Preset::Medium, 100, 7},
                                                 {Preset::Hard, 500, 9},
                                                 {Preset::Extreme, 1000, 10},
                                                 {Preset::Custom, 100, 7}})
        EXPECT_EQ(VaultOptions().with_preset(preset), (VaultOptions{preset, {1, high}, attempts}));
}

TEST(VaultOptions, CustomValuesKeepWithinTheLimits) {
    const VaultOptions medium;
    EXPECT_EQ(medium.with_low(500), (VaultOptions{Preset::Custom, {99, 100}}));
    EXPECT_EQ(medium.with_low(-4).range.low, 1);
    EXPECT_EQ(medium.with_high(3).range.high, 10);
    EXPECT_EQ(medium.with_high(5000).range.high, 1000);
    EXPECT_EQ(medium.with_low(40).with_high(20).range, (Range{40, 41}));
    EXPECT_EQ(medium.with_attempts(2).attempts, VaultOptions::automatic);
    EXPECT_EQ(medium.with_attempts(21).attempts, 20);
    EXPECT_EQ((VaultOptions{Preset::Custom, {5000, -1}, 99}.made_valid()),
              (VaultOptions{Preset::Custom, {999, 1000}, 20}));
    EXPECT_EQ((VaultOptions{Preset::Medium, {7, 3}, 1}.made_valid()), medium);
}

TEST(VaultCheck, SpacesZerosAndFullWidthDigitsAreOrdinaryTyping) {
    const VaultView view = view_of(classic_game(1, {}));
    for (const char* typed : {"42", " 42\t", "000000000000042", "４２", "\u3000０4２ "})
        EXPECT_EQ(check_guess(view, typed), Checked(42)) << typed;
}

TEST(VaultCheck, OnlyAPositiveWholeNumberIsANumber) {
    const VaultView view = view_of(classic_game(1, {}));
    for (const char* typed : {"", " ", "0", "-3", "4.5", "4 2", "1e1", "12a", "Ａ", "\xEF\xBC"})
        EXPECT_EQ(check_guess(view, typed), Checked(Refusal::NotANumber)) << typed;
}

TEST(VaultCheck, ARepeatIsCalledARepeatHoweverOld) {
    std::vector<int> guesses;
    for (int guess = 2; guess <= 36; guess += 2) guesses.push_back(guess);
    const VaultView view = view_of(classic_game(90, guesses, 20));
    EXPECT_EQ(check_guess(view, "2"), Checked(Refusal::AlreadyTried));
    for (const char* typed : {"3", "101", "4294967346", "99999999999999999999999"})
        EXPECT_EQ(check_guess(view, typed), Checked(Refusal::OutOfRange)) << typed;
}

TEST(VaultRules, TheSecretShowsOnlyOnceTheGameIsOver) {
    const VaultView view = view_of(classic_game(37, {50, 25}));
    EXPECT_EQ(view.open, (Range{26, 49}));
    EXPECT_EQ(view.possible_count, 24);
    EXPECT_FALSE(view.secret);
    EXPECT_EQ(view_of(given_up(classic_game(37, {50}))).secret, 37);
}

TEST(VaultRules, ATimeoutCostsAnAttemptAndAHitOnTheLastWins) {
    EXPECT_EQ(view_of(classic_game(37, {50, timed_out, timed_out}, 3)).status, VaultStatus::Lost);
    EXPECT_EQ(view_of(classic_game(37, {50, timed_out, 37}, 3)).status, VaultStatus::Won);
}

TEST(VaultRules, StarsFollowParAndEachOpenedClueCostsOne) {
    const auto stars_on = [](int attempt, const std::vector<Clue>& clues) {
        VaultGame game = classic_game(37, std::vector(attempt - 1, timed_out), 20);
        for (const Clue clue : clues) game = with_clue(game, clue);
        const int promised = view_of(game).stars;
        EXPECT_EQ(view_of(with_guesses(game, {37})).stars, promised);
        return promised;
    };
    EXPECT_EQ(stars_on(7, {}), 3);
    EXPECT_EQ(stars_on(8, {}), 2);
    EXPECT_EQ(stars_on(9, {}), 2);
    EXPECT_EQ(stars_on(10, {}), 1);
    EXPECT_EQ(stars_on(7, {Clue::Parity}), 2);
    EXPECT_EQ(stars_on(20, {Clue::Parity, Clue::DigitSum}), 0);
    EXPECT_EQ(view_of(classic_game(37, {1, 2, 3}, 3)).stars, 0);
}

TEST(VaultHints, EachComesOnItsSchedule) {
    VaultGame game = classic_game(90, {}, 8);
    int used = 0;
    for (const char* letters : {"NNNNS", "NNNNS", "NNNNS", "SNNNS", "SSNNS", "SSNNS", "SGSNS", "SGSSG"}) {
        const VaultView view = view_of(game);
        EXPECT_EQ(clue_letters(game), letters) << used;
        EXPECT_FALSE(view.suggestion);
        EXPECT_EQ(view_of(with_clue(game, Clue::Halving)).suggestion, view.open.midpoint());
        EXPECT_EQ(!view.primes.empty(), used == 4 || used == 5);
        EXPECT_EQ(view.heat_map_due, used >= 6);
        game = with_guesses(game, {++used});
    }
    EXPECT_EQ(clue_letters(classic_game(90, {1, 2}, 3)), "NNNNG");
}

TEST(VaultHints, ASealedClueGivesNothingAway) {
    EXPECT_EQ(view_of(classic_game(90, {1, 2, 3, 4, 5, 6})).clues,
              view_of(classic_game(7, {1, 2, 3, 4, 5, 6})).clues);
}

TEST(VaultHints, NoneIsOfferedWhenTheyAreOffOrTheSafeLies) {
    VaultGame game = with_clue(classic_game(90, {1, 2, 3, 4}), Clue::Heat);
    game.terms.hints_shown = false;
    EXPECT_EQ(clue_letters(game), "ONNNN");
    EXPECT_FALSE(view_of(game).suggestion);
    EXPECT_EQ(clue_letters(liar_game(90, 0, {1, 2, 3, 4})), "NNNNN");
}

TEST(VaultHints, ThePrimeClueLooksOnlyInsideTheOpenRange) {
    const auto prime = [](int secret, const std::vector<int>& guesses) {
        return view_of(with_clue(classic_game(secret, guesses), Clue::Prime)).clue(Clue::Prime).value;
    };
    EXPECT_EQ(prime(97, {1, 2, 3, 4}), 0);
    EXPECT_EQ(prime(90, {1, 2, 3, 89}), 7);
    EXPECT_EQ(prime(90, {1, 2, 97, 89}), -1);
    EXPECT_EQ(prime(1, {90, 80, 70, 60}), 1);
}

TEST(VaultHints, ParityComesWithTheDigitCount) {
    const VaultView view =
        view_of(with_clue(with_clue(classic_game(100, {1, 2, 3, 4, 5, 6}), Clue::Parity), Clue::DigitSum));
    EXPECT_EQ(view.clue(Clue::Parity), (ClueView{ClueState::Open, 3, true}));
    EXPECT_EQ(view.clue(Clue::DigitSum).value, 1);
}

TEST(VaultHints, HeatFallsByOneForEachHundredthOfTheRange) {
    EXPECT_EQ(heat_of(50, 50, {1, 100}), 10);
    EXPECT_EQ(heat_of(47, 50, {1, 100}), 7);
    EXPECT_EQ(heat_of(1, 100, {1, 100}), 0);
    EXPECT_EQ(heat_of(509, 500, {1, 1000}), 10);
    EXPECT_EQ(warmth_of(2), Warmth::Cold);
    EXPECT_EQ(warmth_of(3), Warmth::Warm);
    EXPECT_EQ(warmth_of(6), Warmth::Warm);
    EXPECT_EQ(warmth_of(7), Warmth::Hot);
}

TEST(VaultHints, HeatFollowsTheLastGuessPastTimeouts) {
    EXPECT_EQ(clue_letters(classic_game(50, {timed_out, timed_out, timed_out})), "NNNNS");
    const VaultView view =
        view_of(with_guesses(with_clue(classic_game(50, {10, 45, timed_out}), Clue::Heat), {52, timed_out}));
    std::vector<int> heats;
    heats.reserve(view.attempts.size());
    for (const Attempt& attempt : view.attempts) heats.push_back(attempt.heat.value_or(-1));
    EXPECT_EQ(heats, (std::vector{-1, 5, -1, 8, -1}));
    EXPECT_EQ(view.clue(Clue::Heat).value, 8);
}

TEST(VaultHints, TheRangeBarFollowsItsCurve) {
    EXPECT_FLOAT_EQ(range_bar_curve(0), 0);
    EXPECT_NEAR(range_bar_curve(0.5F), 0.96825, 1e-5);
    EXPECT_FLOAT_EQ(range_bar_curve(3), 1);
}

}  // namespace
}  // namespace sg
