#include <gtest/gtest.h>

#include "app/rig.hpp"

namespace sg {
namespace {

TEST(VaultOverlay, StopsTheCountdownAndTheTypingWhileItIsOpen) {
    Rig rig({.place = route::Vault{}});
    EXPECT_TRUE(SDL_IsTextInputActive());
    rig.open_overlay();
    const std::optional<double> left = rig.game().session().vault().seconds_left();
    rig.wait(2);
    EXPECT_EQ(rig.game().session().vault().seconds_left(), left);
    EXPECT_FALSE(SDL_IsTextInputActive());
    rig.press(SDL_SCANCODE_F1);
    EXPECT_LT(rig.game().session().vault().seconds_left(), left);
}

TEST(VaultOverlay, APadChangesEveryOption) {
    Rig rig({.place = route::Vault{}});
    VirtualPad pad;
    rig.game().session().vault().guess("1");
    rig.open_overlay();
    for (int row = 0; row < 7; ++row) {
        rig.press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        rig.press(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    }
    const LiveVault& vault = rig.game().session().vault();
    EXPECT_EQ(vault.options(), (VaultOptions{Preset::Custom, {2, 501}, 10, false, false, false}));
    EXPECT_TRUE(vault.change_waits());
    EXPECT_FALSE(vault.view().terms.hints_shown);
    EXPECT_EQ(vault.seconds_left(), std::nullopt);
}

}  // namespace
}  // namespace sg
