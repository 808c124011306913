// Vault with the overlay open.
#include <gtest/gtest.h>

#include "app/rig.hpp"

namespace sg {
namespace {

struct VaultOverlay : testing::Test {
    VaultOverlay() { rig.open_overlay(); }
    LiveVault& vault() { return rig.game().session().vault(); }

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

}  // namespace
}  // namespace sg
