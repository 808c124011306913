#include <gmock/gmock.h>
#include <set>

#include "core/vault/planning.hpp"
#include "scenes/cabinet.hpp"
#include "scenes/vault/guess_entry.hpp"
#include "scenes/vault/law_look.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

const VaultView& vault_in(Cabinet& cabinet) {
    return cabinet.session.vault().view();
}

void enter(Cabinet& cabinet, const std::string& typed) {
    cabinet.send(TextTyped{typed});
    cabinet.tap(Key::Enter);
    cabinet.wait(0.7F);
}

void enter_lowest(Cabinet& cabinet, int times) {
    for (int attempt = 0; attempt < times; ++attempt)
        enter(cabinet, std::to_string(vault_in(cabinet).open.low));
}

void expect_whole(Cabinet& cabinet) {
    cabinet.wait(1.5F);
    EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << "in " << cabinet.scene();
}

TEST(VaultScene, EachStepOfTheCheckHasItsMessageAndCostsNothing) {
    Cabinet cabinet({.place = route::Vault{}});
    enter(cabinet, " ０1 ");
    for (const auto& [typed, message] : {std::pair{"-5", "Enter a whole number above 0"},
                                         {"3.5", "Enter a whole number above 0"},
                                         {"101", "101 is outside 2-100"},
                                         {"1", "1 has already been tried"}}) {
        enter(cabinet, typed);
        EXPECT_THAT(cabinet.look().words(), HasSubstr(message));
    }
    cabinet.send(TextTyped{"7"});
    EXPECT_THAT(cabinet.look().words(),
                testing::AllOf(HasSubstr("1 of 7 tries used"), HasSubstr("Higher than 1")));
}

TEST(VaultScene, ConfirmOnAPadStartsABlankDialAtTheMiddleAndCostsNothing) {
    Cabinet cabinet({.place = route::Vault{}});
    cabinet.tap(Button::South);
    cabinet.wait(0.7F);
    EXPECT_TRUE(vault_in(cabinet).attempts.empty());
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Crack the code"));
    cabinet.tap(Button::South);
    cabinet.wait(0.7F);
    EXPECT_EQ(vault_in(cabinet).attempts.at(0).guess, 50);
}

TEST(VaultScene, ABlankDialTurnedDownStartsFromTheTop) {
    Cabinet cabinet({.place = route::Vault{}});
    cabinet.tap({Button::Down, Button::South});
    cabinet.wait(0.7F);
    EXPECT_EQ(vault_in(cabinet).attempts.at(0).guess, 91);
}

TEST(VaultScene, TheLiarLooksCaughtOnlyOnceNoNumberFitsEveryAnswer) {
    Cabinet cabinet({.place = route::Title{}});
    cabinet.director.go(route::Vault{liar_vault});
    std::set<bool> seen;
    for (const VaultView& view = vault_in(cabinet); !view.over();) {
        cabinet.wait(0.7F);
        const bool contradicted = std::ranges::count(view.possible, 0, &Stretch::lies) == 0;
        seen.insert(contradicted);
        EXPECT_NE(cabinet.look().find_art(contradicted ? "vault/mask_caught" : "vault/mask_sly"), nullptr);
        EXPECT_EQ(cabinet.look().words().find("Caught!") != std::string::npos, contradicted);
        enter(cabinet, std::to_string(view.open.midpoint()));
    }
    EXPECT_EQ(seen.size(), 2U);
}

TEST(VaultScene, ChoosingAVaultStartsFromTheOneLeftHalfPlayed) {
    Cabinet cabinet({.place = route::Safes{}});
    cabinet.tap({Key::Right, Key::Enter});
    enter(cabinet, "50");
    cabinet.director.go(route::VaultSetup{});
    cabinet.tap({Key::Enter, Key::Enter});
    cabinet.wait(0.5F);
    EXPECT_EQ(vault_in(cabinet).terms.choice(), liar_vault);
    EXPECT_EQ(vault_in(cabinet).attempts.size(), 1U);
}

TEST(VaultScene, TheNumberPadTypesEachDigitOnceWithNumLockOnOrOff) {
    Cabinet cabinet({.place = route::Vault{}});
    cabinet.send(KeyChanged{Key::Num4, true});
    cabinet.send(TextTyped{"4"});
    cabinet.send(KeyChanged{Key::Num4, false});
    cabinet.tap({Key::Num0, Key::NumEnter});
    cabinet.wait(0.1F);
    EXPECT_EQ(vault_in(cabinet).attempts.at(0).guess, 40);
}

TEST(VaultScene, ASealedHintTakesTwoPressesAndAStar) {
    Cabinet cabinet({.place = route::Vault{}});
    enter_lowest(cabinet, 3);
    cabinet.tap({Button::West, Button::Up, Button::West});
    cabinet.wait(0.1F);
    EXPECT_EQ(vault_in(cabinet).stars, 3);
    cabinet.tap(Button::West);
    cabinet.wait(0.1F);
    EXPECT_EQ(vault_in(cabinet).stars, 2);
    EXPECT_EQ(cabinet.audio.pitches_of(Sound::Heat), std::vector{vault_in(cabinet).clue(Clue::Heat).value});
}

TEST(VaultScene, TheHalvingSuggestionIsFreeOnEasyAndElsewhereCostsAStar) {
    Cabinet cabinet({.place = route::Vault{}});
    cabinet.wait(0.5F);
    EXPECT_THAT(cabinet.look().words(), testing::Not(HasSubstr("50")));
    cabinet.tap({Key::F4, Key::F4});
    cabinet.wait(0.5F);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Halving suggests 50."));
    EXPECT_EQ(vault_in(cabinet).stars, 2);

    cabinet.session.vault().give_up();
    cabinet.session.vault().set_options(VaultOptions{}.with_preset(Preset::Easy));
    cabinet.director.go(route::Vault{});
    cabinet.wait(0.5F);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Halving suggests 25."));
    EXPECT_EQ(vault_in(cabinet).stars, 3);
}

TEST(VaultScene, ALiarCanBeAskedTheSameNumberAgainButNotByOneStrayPress) {
    Cabinet cabinet({.place = route::Safes{}});
    cabinet.tap({Key::Right, Key::Enter});
    cabinet.send(TextTyped{"50"});
    cabinet.tap({Key::Enter, Key::Enter});
    cabinet.wait(0.5F);
    EXPECT_EQ(vault_in(cabinet).attempts.size(), 1U);
    cabinet.tap(Key::Enter);
    cabinet.wait(0.1F);
    EXPECT_EQ(vault_in(cabinet).attempts.at(1).guess, 50);
}

TEST(VaultScene, TheCountdownStopsOnPauseAndWithoutFocus) {
    Cabinet cabinet({.place = route::Vault{}});
    const std::optional<double> left = cabinet.session.vault().seconds_left();
    cabinet.tap(Key::Escape);
    cabinet.wait(40);
    cabinet.tap(Key::Escape);
    cabinet.send(FocusLost{});
    cabinet.wait(40);
    EXPECT_EQ(cabinet.session.vault().seconds_left(), left);
    cabinet.send(FocusGained{});
    cabinet.wait(30);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Out of time"));
}

TEST(VaultScene, AResumedGamesClockWaitsForTheFirstPress) {
    Cabinet cabinet({.place = route::Vault{}});
    enter_lowest(cabinet, 1);
    cabinet.director.go(route::Vault{});
    const int clock = cabinet.session.vault().clock_ms();
    cabinet.send(FocusGained{});
    cabinet.wait(2);
    EXPECT_EQ(cabinet.session.vault().clock_ms(), clock);
    cabinet.tap(Key::Up);
    cabinet.wait(2);
    EXPECT_GT(cabinet.session.vault().clock_ms(), clock);
}

TEST(VaultScene, DynamicDifficultySaysWhatItChangedAndWhy) {
    Cabinet cabinet({.place = route::Vault{}});
    for (int game = 0; game < 2; ++game) {
        cabinet.tap({Key::Escape, Key::Down, Key::Enter});
        cabinet.wait(1);
        EXPECT_FALSE(vault_in(cabinet).over());
        EXPECT_THAT(cabinet.look().words(), HasSubstr("Really give up?"));
        cabinet.tap(Key::Enter);
        cabinet.wait(2);
        cabinet.tap(Key::Enter);
    }
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("2 losses in a row, so the range is down to 80 numbers."));
}

TEST(VaultScene, AGameCanBeWonWithAMouseAlone) {
    Cabinet cabinet({.place = route::Title{}});
    cabinet.click_on("menu.vault");
    cabinet.click_on("vault.name.safes");
    cabinet.click_on("law.name.classic");
    for (int attempt = 0; attempt < 7 && !vault_in(cabinet).over(); ++attempt) {
        cabinet.send(PointerChanged{PointerChanged::Kind::Pressed,
                                    {112 + 10.44F * (real(vault_in(cabinet).open.midpoint()) - 0.5F), 608}});
        cabinet.click_on("hint.try");
        cabinet.wait(2);
    }
    EXPECT_THAT(cabinet.look().words(), HasSubstr("CRACKED"));
}

TEST(VaultScene, TheDailysCopiedResultNamesItsLawAndNoGuess) {
    Cabinet cabinet({.place = route::VaultSetup{}});
    cabinet.tap({Key::Right, Key::Enter});
    const VaultGame daily = plan_daily(std::chrono::sys_days(std::chrono::days(vault_in(cabinet).terms.day)));
    enter(cabinet, std::to_string(daily.secret));
    cabinet.wait(2);
    cabinet.tap(Key::Enter);
    EXPECT_THAT(cabinet.clipboard.text, HasSubstr(law_name(cabinet.text, daily.terms.law)));
    EXPECT_THAT(
        cabinet.clipboard.text,
        testing::MatchesRegex("Second Guess Daily [-0-9]{10}, [A-Za-z +]+: [01]/[0-9]+, streak 1\n[^0-9]+"));
}

TEST(VaultScene, ADailyThatWasOnlyOpenedKeepsItsOneTry) {
    Cabinet cabinet({.place = route::Vault{daily_vault}});
    EXPECT_THAT(cabinet.look().words(), HasSubstr("it counts from your first guess"));
    cabinet.tap({Key::Enter, Key::Escape});
    cabinet.click_on("menu.give_up");
    if (cabinet.scene() == "pause") cabinet.tap(Key::Enter);
    cabinet.wait(1);
    EXPECT_EQ(cabinet.scene(), "vault_setup");
    EXPECT_EQ(cabinet.session.vault().finished_daily(), nullptr);
}

// Each digit is held toward its value, or tapped if that is quicker, at six taps a second.
TEST(VaultDial, EveryNumberToAThousandIsUnderThreeSecondsAwayByPad) {
    Cabinet cabinet({.place = route::Title{}});
    Rng cosmetic(1, Stream::Cosmetic);
    struct Silence final : Audio {
        void play_pitched(Sound /*effect*/, int /*semitones*/) override {}
        void play_music(Music /*track*/) override {}
    } silence;
    Seating seating;
    const CameraFeed camera(cabinet.camera);
    const Context context{cabinet.text,  cabinet.session.settings(), silence,  cabinet.haptics,
                          cabinet.input, cabinet.director,           cosmetic, seating,
                          camera};
    constexpr Range whole{1, 1000};
    constexpr float tap_seconds = 1.0F / 6;
    for (int target = 1; target <= 1000; ++target) {
        GuessEntry entry(context);
        float seconds = 0;
        const auto dial = [&](Button less, Button more, int unit) {
            const auto steps_left = [&] { return rounded(real(target - entry.number()) / real(unit)); };
            const int steps = std::abs(steps_left());
            const Button button = steps_left() < 0 ? less : more;
            const bool held = steps > 5;
            for (int step = 0; step < steps && steps_left() != 0; ++step) {
                std::optional<Input> input =
                    held && step > 0 ? std::nullopt
                                     : cabinet.input.map(ButtonChanged{0, button, true}, InputMode::Dial);
                if (input) seconds += tap_seconds;
                for (; !input; seconds += step_seconds) input = cabinet.input.step();
                entry.handle(*input, whole);
            }
        };
        dial(Button::LeftShoulder, Button::RightShoulder, 100);
        dial(Button::Down, Button::Up, 10);
        dial(Button::Left, Button::Right, 1);
        ASSERT_EQ(entry.number(), target);
        ASSERT_LT(seconds, 3) << target;
    }
}

TEST(VaultDial, HoldingItAccelerates) {
    Cabinet cabinet({.place = route::Title{}});
    cabinet.session.vault().set_options(VaultOptions{}.with_preset(Preset::Extreme));
    cabinet.director.go(route::Vault{});
    cabinet.send(ButtonChanged{0, Button::Right, true});
    cabinet.wait(3.5F);
    cabinet.tap(Button::South);
    cabinet.wait(0.1F);
    EXPECT_EQ(vault_in(cabinet).attempts.at(0).guess, 1000);
}

class VaultLayout : public testing::TestWithParam<std::string> {};

void play_out_checking_layout(Cabinet& cabinet, bool halving) {
    ASSERT_EQ(cabinet.scene(), "vault");
    while (cabinet.scene() == "vault") {
        for (const Key clue : {Key::F2, Key::F3, Key::F4}) {
            cabinet.tap(clue);
            EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
            cabinet.tap(clue);
        }
        enter(cabinet, "99999999");
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
        const VaultView& view = vault_in(cabinet);
        enter(cabinet, std::to_string(halving ? view.possible[view.possible.size() / 2].range.midpoint()
                                              : view.open.high));
        expect_whole(cabinet);
    }
    cabinet.tap({Key::Down, Key::Enter});
    for (std::size_t guess = 0; guess < vault_in(cabinet).attempts.size(); ++guess) {
        expect_whole(cabinet);
        cabinet.tap(Key::Down);
    }
}

TEST_P(VaultLayout, GamesWonAndLostAreWholeFromChoiceToRecords) {
    Cabinet cabinet({.place = route::VaultOptions{}, .language = GetParam()});
    expect_whole(cabinet);
    cabinet.session.vault().set_options(VaultOptions{}.with_high(1000).with_attempts(20));
    for (const auto& [choice, halving] : {std::pair{classic_vault, false},
                                          {classic_vault, true},
                                          {liar_vault, false},
                                          {daily_vault, true},
                                          {{.law = *law_named("alarm")}, true},
                                          {{.law = *law_named("toll")}, true}}) {
        cabinet.director.go(route::Vault{choice});
        expect_whole(cabinet);
        play_out_checking_layout(cabinet, halving);
        cabinet.director.go(route::VaultSetup{});
        expect_whole(cabinet);
    }
    cabinet.director.open(route::Records{});
    for (const Key key : {Key::Down, Key::Down, Key::Down, Key::Right, Key::Down, Key::Down}) {
        cabinet.tap(key);
        expect_whole(cabinet);
    }
}

TEST_P(VaultLayout, EveryNoteOnDynamicDifficultyFits) {
    Cabinet cabinet({.place = route::Vault{}, .language = GetParam()});
    for (int game = 0; game < 24; ++game) {
        LiveVault& vault = cabinet.session.vault();
        while (game >= 11 && !vault.view().over())
            enter(cabinet, std::to_string(vault.view().open.midpoint()));
        vault.give_up();
        cabinet.director.go(route::Vault{});
        expect_whole(cabinet);
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, VaultLayout, testing::Values("en", "zh-Hans", "zh-Hant"));

}  // namespace
}  // namespace sg
