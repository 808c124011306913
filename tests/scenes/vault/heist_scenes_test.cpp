// The heist, played through its screens.
#include <gmock/gmock.h>

#include "core/vault/coach/coach.hpp"
#include "core/vault/solver.hpp"
#include "scenes/cabinet.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

void try_number(Cabinet& cabinet, int number) {
    cabinet.send(TextTyped{std::to_string(number)});
    cabinet.tap(Key::Enter);
    cabinet.wait(0.1F);
}

// Returns the solver's choice, from what the screen shows.
int best_next_guess(const VaultView& view) {
    return Solver(view.terms.law, view.terms.range).best_guess(position_in(view));
}

// Dials with the pad alone.
void crack_by_pad(Cabinet& cabinet) {
    const VaultView& view = cabinet.session.vault().view();
    while (!view.over()) {
        const int guess = best_next_guess(view);
        for (int tens = 0; tens <= view.terms.range.high / 10 + 1; ++tens) cabinet.tap(Button::Down);
        for (int number = view.open.low; number < guess; ++number) cabinet.tap(Button::Right);
        cabinet.tap(Button::South);
        cabinet.wait(0.1F);
    }
    cabinet.wait(1.6F + MashGuard::quiet_seconds);
}

TEST(HeistScenes, APadCracksTheFirstBuildingAndOpensTheSecond) {
    Cabinet cabinet({.place = route::VaultSetup{}});
    cabinet.tap({Button::South, Button::South});
    for (int safe = 0; safe < 6; ++safe) {
        crack_by_pad(cabinet);
        EXPECT_EQ(cabinet.look().words().find("The Station is open!") != std::string::npos, safe == 2);
        EXPECT_EQ(cabinet.look().words().find("cleaned out") != std::string::npos, safe == 5);
        EXPECT_THAT(cabinet.look().words(), HasSubstr("Sound from first to last"));
        cabinet.tap(Button::South);
    }
    const LiveVault& vault = cabinet.session.vault();
    EXPECT_EQ(vault.view().terms.heist_safe, "turnstile");
    EXPECT_EQ(stars_in(vault.heist(), vault.heist_stars()), 18);
}

TEST(HeistScenes, TypingOnAfterAHitDoesNotSkipTheResult) {
    Cabinet cabinet({.place = route::Vault{heist_vault, "tripwire"}});
    for (int number = 1; !cabinet.session.vault().view().over(); ++number) try_number(cabinet, number);
    cabinet.send(TextTyped{"7"});
    cabinet.wait(0.4F);
    cabinet.tap(Key::Enter);
    cabinet.wait(1);
    EXPECT_EQ(cabinet.scene(), "vault_result");
}

TEST(HeistScenes, ALockedSafeSaysWhatItNeedsAndStaysShut) {
    Cabinet cabinet({.place = route::Heist{}});
    cabinet.tap({Key::Right, Key::Enter});
    cabinet.wait(0.5F);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Crack the safe before it first."));
    cabinet.click_on("heist.building.station");
    cabinet.tap(Key::Enter);
    cabinet.wait(0.5F);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Earn 9 more stars to get in."));
}

TEST(HeistScenes, ASlipIsExplainedOnTheBarAndItsFiguresAreOnePressAway) {
    Cabinet cabinet({.place = route::Vault{heist_vault, "count_room"}});
    try_number(cabinet, 1);
    cabinet.wait(1);
    EXPECT_EQ(cabinet.session.vault().view().stars, 2);
    EXPECT_THAT(cabinet.look().words(),
                testing::AllOf(HasSubstr("37 was better"), testing::Not(HasSubstr("bits"))));
    EXPECT_EQ(cabinet.audio.pitches_of(Sound::Slip).size(), 1U);
    cabinet.tap(Button::RightTrigger);
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Worst case: 10 tries with 1, 9 tries with 37."));
}

class HeistLayout : public testing::TestWithParam<std::string> {};

void expect_safe_is_whole(Cabinet& cabinet, const HeistSafe& safe) {
    const auto expect_whole = [&] {
        cabinet.wait(0.7F);
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << safe.id << " in " << cabinet.scene();
    };
    cabinet.director.go(route::Vault{heist_vault, safe.id});
    const VaultView& view = cabinet.session.vault().view();
    expect_whole();
    for (int turn = 0; turn < 3 && !view.over(); ++turn) {
        try_number(cabinet, turn == 1 ? view.open.low : view.open.high - 1);
        expect_whole();
    }
}

TEST_P(HeistLayout, EverySafeFitsOnTheStreetAndInPlay) {
    Cabinet cabinet({.place = route::Heist{}, .language = GetParam()});
    const Heist& heist = cabinet.session.vault().heist();
    for (const HeistSafe* safe = heist.safe("cash_box"); safe != nullptr; safe = heist.safe_after(safe->id)) {
        cabinet.wait(0.3F);
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << safe->id;
        cabinet.tap(Key::Right);
    }
    for (const Building& building : heist.buildings)
        for (const HeistSafe& safe : building.safes) expect_safe_is_whole(cabinet, safe);
}

INSTANTIATE_TEST_SUITE_P(Languages, HeistLayout, testing::Values("en", "zh-Hans", "zh-Hant"));

}  // namespace
}  // namespace sg
