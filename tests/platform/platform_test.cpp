#include <gmock/gmock.h>

#include "platform/devices.hpp"
#include "platform/effect_mix.hpp"

namespace sg {
namespace {

using testing::ElementsAre;

TEST(KeyLabel, FollowsTheLayout) {
    EXPECT_EQ(key_label(Key::A, SDLK_a), "A");
    EXPECT_EQ(key_label(Key::A, SDLK_q), "Q");  // AZERTY
    EXPECT_EQ(key_label(Key::S, SDLK_o), "O");  // Dvorak
    EXPECT_EQ(key_label(Key::A, 0x444), "ф");
}

TEST(KeyLabel, NamesTheTopRowByItsDigitsEvenWhereTheyNeedShift) {
    EXPECT_EQ(key_label(Key::Digit1, SDLK_AMPERSAND), "1");
    EXPECT_EQ(key_label(Key::Digit2, 0xE9), "2");
}

TEST(KeyLabel, IsLatinForAScriptThatTheFontsLack) {
    EXPECT_EQ(key_label(Key::A, 0x634), "A");
}

TEST(Viewport, CentresTheStageWithoutStretching) {
    const Viewport deck = Viewport::fitting(1280, 800);
    EXPECT_EQ(deck.scale, 1);
    EXPECT_EQ(deck.origin, (Vec2{0, 40}));
    const Viewport wide = Viewport::fitting(3440, 1440);
    EXPECT_EQ(wide.scale, 2);
    EXPECT_EQ(wide.origin, (Vec2{440, 0}));
}

TEST(Viewport, MapsPointsBothWays) {
    const Viewport wide = Viewport::fitting(3440, 1440);
    EXPECT_EQ(wide.to_pixels({100, 50}), (Vec2{640, 100}));
    EXPECT_EQ(wide.to_stage({640, 100}), (Vec2{100, 50}));
}

TEST(Viewport, HasAScaleEvenInAnEmptyWindow) {
    EXPECT_GT(Viewport::fitting(0, 0).scale, 0);
}

TEST(Repitched, SkipsFramesAnOctaveUpAndBlendsThemAnOctaveDown) {
    const std::vector<std::int16_t> stereo{0, 0, 10, -10, 20, -20, 30, -30};
    EXPECT_THAT(repitched(stereo, 12), ElementsAre(0, 0, 20, -20));
    EXPECT_THAT(repitched(stereo, -12), ElementsAre(0, 0, 5, -5, 10, -10, 15, -15, 20, -20, 25, -25));
}

TEST(Repitched, LeavesNothingAsNothing) {
    EXPECT_TRUE(repitched({}, 5).empty());
}

}  // namespace
}  // namespace sg
