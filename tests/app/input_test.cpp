#include <gtest/gtest.h>

#include "app/rig.hpp"

namespace sg {
namespace {

TEST(Pads, OnePluggedInLateWorksAtOnce) {
    Rig rig;
    rig.wait(1);
    VirtualPad pad;
    rig.frame();
    rig.press(pad, SDL_CONTROLLER_BUTTON_Y);
    EXPECT_EQ(rig.match().score, (Score{1, 0}));
}

TEST(Pads, OnePulledOutWithAButtonDownPausesAndLeavesNothingHeld) {
    Rig rig;
    {
        VirtualPad pad;
        rig.frame();
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
        rig.frame();
    }
    rig.wait(2);
    EXPECT_EQ(rig.scene(), "pause");
    rig.press(SDL_SCANCODE_RETURN);  // still on Resume
    EXPECT_EQ(rig.scene(), "duel");
}

TEST(Pads, OnePulledOutUnderTheOverlayStillPauses) {
    Rig rig;
    {
        const VirtualPad pad;
        rig.open_overlay();
    }
    rig.frame();
    EXPECT_EQ(rig.scene(), "pause");
}

TEST(Pads, OneShownTwiceThrowsOnce) {
    Rig rig;
    VirtualPad pad;
    VirtualPad echo;
    rig.frame();
    echo.set(SDL_CONTROLLER_BUTTON_Y, true);
    rig.press(pad, SDL_CONTROLLER_BUTTON_Y);
    EXPECT_EQ(rig.match().rounds, 1);
}

TEST(Pads, RumbleReachesOnlyTheOneInUse) {
    Rig rig;
    const VirtualPad idle;
    VirtualPad used;
    rig.frame();
    rig.press(used, SDL_CONTROLLER_BUTTON_Y);
    rig.wait(2);
    EXPECT_EQ(used.rumbles(), 1);
    EXPECT_EQ(idle.rumbles(), 0);
}

TEST(Pads, RumbleCanBeTurnedOff) {
    Rig rig;
    rig.game().session().preferences().change({.fullscreen = false, .rumble = false});
    VirtualPad pad;
    rig.frame();
    rig.press(pad, SDL_CONTROLLER_BUTTON_Y);
    rig.wait(2);
    EXPECT_EQ(rig.match().rounds, 1);
    EXPECT_EQ(pad.rumbles(), 0);
}

TEST(Presses, ATapShorterThanAFrameCounts) {
    Rig rig;
    VirtualPad pad;
    rig.frame();
    for (const bool down : {true, false}) push_key(SDL_SCANCODE_2, down);
    for (const bool down : {true, false}) pad.set(SDL_CONTROLLER_BUTTON_X, down);
    rig.frame();
    EXPECT_EQ(rig.match().score, (Score{2, 0}));
}

TEST(Presses, AHeldKeyThrowsOnceHoweverTheSystemRepeatsIt) {
    Rig rig;
    push_key(SDL_SCANCODE_1, true);
    for (int repeat = 0; repeat < 10; ++repeat) {
        rig.wait(0.2);
        push_key(SDL_SCANCODE_1, true, true);
    }
    rig.frame();
    EXPECT_EQ(rig.match().rounds, 1);
}

TEST(Presses, EnterHeldAsTheScreenChangesConfirmsOnce) {
    Rig rig({.place = route::DuelSetup{}, .format = Format::BestOf3});
    rig.press({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT});  // from the ladder to best of 3
    push_key(SDL_SCANCODE_RETURN, true);
    rig.frame();
    rig.win_two_rounds();
    rig.wait(3);
    push_key(SDL_SCANCODE_RETURN, true, true);
    rig.wait(1);
    EXPECT_EQ(rig.scene(), "match_result");
}

TEST(TextInput, IsOnOnlyInTheInitialsDialog) {
    Rig rig({.format = Format::BestOf3});
    EXPECT_FALSE(SDL_IsTextInputActive());
    rig.win_two_rounds();
    rig.wait(3);
    EXPECT_FALSE(SDL_IsTextInputActive());
    rig.press(SDL_SCANCODE_DOWN);
    rig.press(SDL_SCANCODE_RETURN);
    ASSERT_EQ(rig.scene(), "initials");
    EXPECT_TRUE(SDL_IsTextInputActive());

    push_text("ab７");
    rig.press(SDL_SCANCODE_RETURN);
    EXPECT_FALSE(SDL_IsTextInputActive());
    EXPECT_EQ(rig.game().session().records().streaks().at(0).initials, "AB7");
}

TEST(Clicks, LandWhereTheyLookAtAnotherWindowSize) {
    Rig rig;
    rig.resize(2560, 1600);  // double size, 80 down
    rig.wait(1);             // a new window may get the focus, and a click that comes with it is ignored
    rig.click(2 * 640, 80 + 2 * 660);
    ASSERT_EQ(rig.match().rounds, 1);
    EXPECT_EQ(rig.game().session().duel().visit_rounds().at(0).throws.player, Throw::Paper);
}

}  // namespace
}  // namespace sg
