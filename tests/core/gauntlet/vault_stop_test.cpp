#include "core/gauntlet/vault_stop.hpp"

#include <gtest/gtest.h>

namespace sg::gauntlet {
namespace {

RunView vault_stop_with(Riddle riddle) {
    RunView view;
    view.vault = view_of(VaultGame{.terms = {.range = {1, 15}, .attempts = 5}, .secret = 3});
    view.riddle = riddle;
    return view;
}

TEST(VaultStop, AGuessThatBreaksTheRiddleIsRefused) {
    const RunView view = vault_stop_with(Riddle::Odd);
    EXPECT_EQ(std::get<int>(check_vault_guess(view, "7")), 7);
    EXPECT_EQ(std::get<BreaksRiddle>(check_vault_guess(view, "8")).number, 8);
    EXPECT_EQ(std::get<Refusal>(check_vault_guess(view, "16")), Refusal::OutOfRange);
    EXPECT_EQ(std::get<Refusal>(check_vault_guess(view, "x")), Refusal::NotANumber);
}

TEST(VaultStop, ThePossibleSecretsFitBothTheAnswersAndTheRiddle) {
    RunView view = vault_stop_with(Riddle::Prime);
    EXPECT_EQ(possible_secrets(view), (std::vector{2, 3, 5, 7, 11, 13}));
    view.vault.open = {3, 10};
    EXPECT_EQ(possible_secrets(view), (std::vector{3, 5, 7}));
}

TEST(VaultStop, BetterLootNeedsAnEarlierAttempt) {
    EXPECT_EQ(last_attempt_for(Rarity::Epic, 5), 2);
    EXPECT_EQ(last_attempt_for(Rarity::Rare, 5), 4);
    EXPECT_EQ(last_attempt_for(Rarity::Common, 5), 5);
    EXPECT_EQ(last_attempt_for(Rarity::Epic, 3), 0);
}

}  // namespace
}  // namespace sg::gauntlet
