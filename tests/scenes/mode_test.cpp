// The open screens decide the mode, which decides what the overlay offers.
#include <gtest/gtest.h>

#include "cabinet.hpp"

namespace sg {
namespace {

TEST(ScreenMode, ADialogHasTheModeOfTheGameBeneathIt) {
    Cabinet cabinet({.place = route::Vault{}});
    cabinet.tap(Button::Start);
    cabinet.click_on("menu.settings");
    ASSERT_EQ(cabinet.scene(), "settings");
    EXPECT_EQ(cabinet.director.mode(), Mode::Vault);
}

TEST(ScreenMode, AClosedScreenNoLongerCountsEvenWhileItFades) {
    Cabinet cabinet({.place = route::Title{}});
    cabinet.director.open(route::Online{});
    cabinet.wait(1);
    EXPECT_EQ(cabinet.director.mode(), Mode::Online);
    cabinet.director.close();
    EXPECT_EQ(cabinet.director.mode(), Mode::Duel);
}

}  // namespace
}  // namespace sg
