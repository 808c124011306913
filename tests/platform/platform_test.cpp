#include <gmock/gmock.h>

#include "platform/devices.hpp"
#include "platform/mixer.hpp"
#include "platform/pixels.hpp"
#include "platform/texture_cache.hpp"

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

class CachedTextures : public testing::Test {
protected:
    static constexpr std::size_t picture_bytes = std::size_t{4} * 8 * 8;

    // True if it had to be rasterised.
    bool use(std::string_view name) {
        const int before = cache.created();
        cache.get(PictureKey(name), [] { return blank_surface(8, 8); });
        return cache.created() > before;
    }

    Surface target = blank_surface(8, 8);
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer{SDL_CreateSoftwareRenderer(target.get())};
    TextureCache cache{renderer.get()};
};

TEST_F(CachedTextures, AreMadeOnceUntilCleared) {
    EXPECT_TRUE(use("rock"));
    EXPECT_FALSE(use("rock"));
    cache.clear();
    EXPECT_TRUE(use("rock"));
}

TEST_F(CachedTextures, GoLongestUnusedFirstWhenOverBudget) {
    for (const std::string_view name : {"rock", "paper", "rock", "scissors"}) {
        use(name);
        cache.next_frame(2 * picture_bytes);
    }
    EXPECT_FALSE(use("rock"));
    EXPECT_TRUE(use("paper"));
}

TEST_F(CachedTextures, OneMadeOnAnotherThreadIsNotRasterisedAgain) {
    cache.preload(PictureKey("rock"), [] { return blank_surface(16, 16); });
    EXPECT_EQ(cache.get(PictureKey("rock"), [] { return blank_surface(8, 8); }).width, 16);
}

TEST_F(CachedTextures, StayWhileInUseWhateverTheBudget) {
    use("rock");
    cache.next_frame(0);
    EXPECT_FALSE(use("rock"));
}

}  // namespace
}  // namespace sg
