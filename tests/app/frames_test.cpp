#include <gtest/gtest.h>

#include "app/rig.hpp"

namespace sg {
namespace {

constexpr SDL_Rect whole_window{0, 0, 1280, 720};

double seconds_to_match_result(int hertz) {
    Rig rig({.format = Format::BestOf3});
    rig.win_two_rounds();
    int frames = 0;
    for (; rig.scene() == "duel" && frames < 10 * hertz; ++frames) rig.frame(1.0 / hertz);
    EXPECT_EQ(rig.scene(), "match_result");
    return static_cast<double>(frames) / hertz;
}

TEST(Frames, TheGameRunsAtOneSpeedAtAnyRefreshRate) {
    const double usual = seconds_to_match_result(60);
    EXPECT_GT(usual, 1);
    EXPECT_NEAR(seconds_to_match_result(30), usual, 1.0 / 30);
    EXPECT_NEAR(seconds_to_match_result(240), usual, 1.0 / 30);
}

TEST(Frames, APressShowsOnTheVeryNextFrame) {
    constexpr SDL_Rect paper_button{540, 630, 200, 60};
    Rig rig;
    rig.wait(1);
    const std::vector<Uint32> before = rig.pixels(paper_button);
    rig.frame();
    ASSERT_TRUE(rig.pixels(paper_button) == before);
    push_key(SDL_SCANCODE_2, true);
    rig.frame();
    EXPECT_FALSE(rig.pixels(paper_button) == before);
}

TEST(Frames, ASteadyDuelCreatesNoTexture) {
    Rig rig;
    rig.win_two_rounds();
    rig.wait(5);
    rig.game().draw(Rig::frame_seconds);
    const int created = rig.game().diagnostics().textures_created;
    ASSERT_GT(created, 0);
    for (int sample = 0; sample < 40; ++sample) {
        rig.wait(0.12);
        rig.game().draw(Rig::frame_seconds);
    }
    EXPECT_EQ(rig.game().diagnostics().textures_created, created);
}

TEST(Frames, ABackdropMadeOnAnotherThreadIsTheOneThatWouldBeMadeAtOnce) {
    constexpr SDL_Rect bare_edge{1256, 0, 24, 100};
    Rig rig({.place = route::Title{}});
    rig.frame();
    const std::vector<Uint32> city = rig.pixels(bare_edge);
    rig.game().navigator().open(route::People{});
    rig.frame();
    EXPECT_TRUE(rig.pixels(bare_edge) == city);
    rig.wait(1);
    const std::vector<Uint32> arena = rig.pixels(bare_edge);
    EXPECT_FALSE(arena == city);
    push_event(SDL_RENDER_DEVICE_RESET);
    rig.frame();
    EXPECT_TRUE(rig.pixels(bare_edge) == arena);
}

// Draws the frame over the last one, and again on a surface that is new to the canvas and full of rubbish.
bool leaves_no_stale_pixel(Rig& rig) {
    rig.game().draw(Rig::frame_seconds);  // ImGui shows a new focus one frame late
    const Viewport view = rig.game().window().viewport();
    const std::vector<Uint32> over_the_last = rig.pixels({0, 0, view.width, view.height});
    SDL_Surface* surface = SDL_GetWindowSurface(SDL_RenderGetWindow(rig.game().window().renderer()));
    SDL_FillRect(surface, nullptr, 0x00FF00);
    surface->userdata = nullptr;
    return rig.pixels({0, 0, view.width, view.height}) == over_the_last;
}

TEST(Frames, NoPixelIsLeftStaleByPlayTheOverlayOrAChangeOfScreenOrSize) {
    Rig rig;
    rig.resize(640, 360);
    const auto watch = [&](const char* what) {
        for (int sample = 0; sample < 5; ++sample) {
            EXPECT_TRUE(leaves_no_stale_pixel(rig)) << what << ", sample " << sample;
            rig.wait(0.07);
        }
    };
    rig.press(SDL_SCANCODE_2);
    rig.wait(0.6);
    watch("a round");
    rig.press(SDL_SCANCODE_F1);
    watch("the overlay opening");
    rig.press({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    watch("a list in the overlay");
    rig.press({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB, SDL_SCANCODE_1});
    rig.wait(0.6);
    watch("a round beside the overlay");
    rig.resize(701, 555);
    rig.press(SDL_SCANCODE_F1);
    watch("the overlay closing in a tall window");
    rig.resize(903, 361);
    rig.press(SDL_SCANCODE_F1);
    watch("the overlay opening in a wide window");
    rig.game().navigator().go(route::Title{});
    watch("another screen");
}

TEST(Frames, ARendererResetRebuildsEveryTexture) {
    Rig rig({.place = route::DuelSetup{}});
    rig.wait(1);
    const std::vector<Uint32> before = rig.pixels(whole_window);
    const Diagnostics& figures = rig.game().diagnostics();
    for (const SDL_EventType reset : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        const int created = figures.textures_created;
        push_event(reset);
        rig.frame(0);
        EXPECT_TRUE(rig.pixels(whole_window) == before);
        EXPECT_EQ(figures.textures_created, created + figures.textures);
    }
}

TEST(Sound, WithoutADeviceTheGamePlaysOnAndSaysSoOnce) {
    testing::internal::CaptureStderr();
    Rig rig({.audio_driver = "absent"});
    rig.win_two_rounds();
    rig.wait(3);
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "second-guess: No audio device was found, so the game is silent.\n");
    EXPECT_EQ(rig.match().score, (Score{2, 0}));
}

}  // namespace
}  // namespace sg
