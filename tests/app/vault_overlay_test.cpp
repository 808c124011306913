// Vault with the overlay open.
#include <gmock/gmock.h>

#include "app/overlay_probe.hpp"
#include "app/trace.hpp"
#include "core/vault/vault_games.hpp"

namespace sg {
namespace {

using testing::HasSubstr;
using testing::Not;

struct VaultOverlay : testing::Test {
    VaultOverlay() { rig.open_overlay(); }
    LiveVault& vault() { return rig.game().session().vault(); }

    void guess(int number) {
        vault().guess(std::to_string(number));
        rig.wait(0.1);
    }
    std::string words() { return OverlayProbe(rig).words(); }

    Rig rig{{.place = route::Vault{}}};
};

TEST_F(VaultOverlay, TheClockRunsAndDigitsReachTheDialWhileTheOverlayHasTheFocus) {
    const std::optional<double> left = vault().seconds_left();
    push_text("4");
    rig.press({SDL_SCANCODE_LEFT, SDL_SCANCODE_KP_2, SDL_SCANCODE_RETURN});
    EXPECT_LT(vault().seconds_left(), left);
    EXPECT_EQ(vault().difficulty(), 95);
    EXPECT_TRUE(vault().view().attempts.empty());

    rig.press({SDL_SCANCODE_TAB, SDL_SCANCODE_RETURN});
    EXPECT_EQ(vault().view().attempts.at(0).guess, 42);
}

TEST_F(VaultOverlay, APadChangesEveryOption) {
    VirtualPad pad;
    vault().guess("1");
    rig.frame();
    for (int row = 0; row < 7; ++row) {
        rig.press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        rig.press(pad, row < 4 ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT : SDL_CONTROLLER_BUTTON_A);
    }
    EXPECT_EQ(vault().options(), (VaultOptions{Preset::Custom, {2, 501}, 10, false, false, false}));
    EXPECT_TRUE(vault().change_waits());
    EXPECT_FALSE(vault().view().terms.hints_shown);
    EXPECT_EQ(vault().seconds_left(), std::nullopt);
}

TEST_F(VaultOverlay, TheLawChangesLiveAndAHalfPlayedGameWaits) {
    guess(1);
    rig.press({SDL_SCANCODE_E, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
    EXPECT_EQ(vault().view().terms.law, alarm_law);
    EXPECT_EQ(rig.scene(), "vault");
    guess(100);
    EXPECT_THAT(words(), HasSubstr("Trips left|2 / 3|"));
    EXPECT_THAT(trace_of(rig.game().session()), HasSubstr(" law=alarm purpose=free par=9 trips_left=2"));
    rig.press(SDL_SCANCODE_RIGHT);
    guess(1);
    EXPECT_THAT(words(), HasSubstr("Awaiting an answer|1|"));
    rig.press(SDL_SCANCODE_RIGHT);
    guess(85);
    EXPECT_THAT(words(), HasSubstr("Coins left|315 / 400|"));
    EXPECT_THAT(words(), HasSubstr("Yours: 400   Best: 400"));
    EXPECT_THAT(trace_of(rig.game().session()), HasSubstr(" par=400 coins_left=315"));
    rig.press({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
    EXPECT_EQ(vault().view().attempts.at(0).guess, 1);
    EXPECT_TRUE(vault().view().terms.law.classic());
}

TEST_F(VaultOverlay, ADailyKeepsItsLawAndHidesItsOpening) {
    rig.game().navigator().go(route::Vault{daily_vault});
    rig.press(SDL_SCANCODE_E);
    EXPECT_THAT(words(), HasSubstr("Only free play"));
    EXPECT_THAT(words(), Not(HasSubstr("Best:")));
}

TEST_F(VaultOverlay, StylesShowFromTheThirdGuessAndTheWordsNameTheLikeliest) {
    rig.press({SDL_SCANCODE_E, SDL_SCANCODE_E});
    for (const int number : {1, 2, 3}) {
        EXPECT_THAT(words(), Not(HasSubstr("Linear")));
        guess(number);
    }
    EXPECT_THAT(words(), HasSubstr("Linear|100%|Random|0%|Most likely: Linear|"));
    EXPECT_THAT(words(), HasSubstr("Worst case|10 / 9|"));
}

TEST_F(VaultOverlay, EveryLawsTabsFit) {
    for (const NamedSafe& safe : named_safes) {
        rig.game().navigator().go(route::Vault{{.law = safe.law}});
        guess(100);
        guess(1);
        for (int tab = 0; tab < 4; ++tab) {
            EXPECT_THAT(OverlayProbe(rig).faults(), testing::IsEmpty()) << safe.id << ' ' << tab;
            rig.press(SDL_SCANCODE_E);
        }
    }
}

TEST(VaultAnalysis, PlotsTheAlarmsOpeningsOfWhichOnlyEightToThirtySevenKeepPar) {
    VaultAnalysis analysis;
    analysis.follow(view_of(game_under(alarm_law, 9, 60, {})));
    EXPECT_EQ(analysis.worst_cases().least, 9);
    for (int guess = 1; guess <= 100; ++guess)
        EXPECT_EQ(analysis.worst_cases().cost_of(guess) == 9, guess >= 8 && guess <= 37) << guess;
}

TEST(VaultAnalysis, CountsWhatWasSpentBeforeThePlottedGuess) {
    VaultAnalysis analysis;
    analysis.follow(view_of(classic_game(60, {50, timed_out, 51})));
    EXPECT_EQ(analysis.worst_cases().played, 51);
    EXPECT_EQ(analysis.worst_cases().least, 8);
    EXPECT_EQ(analysis.worst_cases().cost_of(51), 9);
    analysis.choose(0);
    EXPECT_EQ(analysis.worst_cases().least, 7);
}

TEST(VaultAnalysis, NeverPlotsThePositionInPlayOfAHeistOrADaily) {
    for (const VaultPurpose purpose : {VaultPurpose::Heist, VaultPurpose::Daily}) {
        VaultAnalysis analysis;
        VaultGame game{.terms = {.purpose = purpose, .law = alarm_law}, .secret = 60};
        analysis.follow(view_of(with_guesses(game, {timed_out})));
        EXPECT_EQ(analysis.position_count(), 0);
        analysis.follow(view_of(with_guesses(game, {37, timed_out})));
        EXPECT_EQ(analysis.position_count(), 1);
        EXPECT_EQ(analysis.worst_cases().open, (Range{1, 100}));
    }
}

}  // namespace
}  // namespace sg
