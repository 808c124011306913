#include <gtest/gtest.h>
#include <imgui.h>

#include "app/overlay_probe.hpp"

namespace sg {
namespace {

constexpr SDL_Rect overlay_pixels{24, 24, 524, 672};
constexpr SDL_Rect machine_hand_pixels{740, 200, 440, 300};

struct Glimpse {
    std::vector<std::vector<Uint32>> tabs;
    Throw locked;
};

Glimpse glimpse_of_tabs(std::uint64_t seed) {
    Rig rig({.opponent = "random", .seed = seed});
    rig.open_overlay();
    std::vector<std::vector<Uint32>> tabs;
    for (; rig.game().overlay().tab_id() != "debug"; rig.press(SDL_SCANCODE_TAB))
        tabs.push_back(rig.pixels(overlay_pixels));
    // All of the debug tab but two lines: the seed, and the textures, of which the seal makes one for each
    // digit it has.
    OverlayProbe probe(rig);
    const int top = rounded(probe.middle_of_text("Textures held / made").y - overlay_line / 2);
    const int bottom = rounded(probe.middle_of_text("Seed").y + overlay_line / 2);
    const auto [x, y, w, h] = overlay_pixels;
    tabs.push_back(rig.pixels({x, y, w, top - y}));
    tabs.push_back(rig.pixels({x, bottom, w, y + h - bottom}));
    rig.press(SDL_SCANCODE_F1);
    rig.press(SDL_SCANCODE_1);
    return {std::move(tabs), rig.game().session().duel().visit_rounds().at(0).throws.machine};
}

std::uint64_t seed_that_locks(Throw thrown) {
    std::uint64_t seed = 0;
    while (Duel("random", Format::Endless, seed).play(Throw::Rock, {}).throws.machine != thrown) ++seed;
    return seed;
}

TEST(OpenOverlay, KeepsEveryKeyButtonAndClickFromTheGame) {
    Rig rig;
    VirtualPad pad;
    rig.open_overlay();
    for (const SDL_Scancode key : {SDL_SCANCODE_1, SDL_SCANCODE_S, SDL_SCANCODE_KP_3, SDL_SCANCODE_RETURN})
        rig.press(key);
    for (const auto button : {SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_A})
        rig.press(pad, button);
    rig.click(640, 660);
    EXPECT_TRUE(rig.game().overlay().open());
    EXPECT_EQ(rig.match().rounds, 0);
    EXPECT_EQ(rig.scene(), "duel");
}

TEST(OpenOverlay, ClosesWithoutThrowingScissorsOrPausing) {
    Rig rig;
    VirtualPad pad;
    rig.open_overlay();
    rig.press(pad, SDL_CONTROLLER_BUTTON_B);
    EXPECT_FALSE(rig.game().overlay().open());
    rig.open_overlay();
    rig.press(SDL_SCANCODE_ESCAPE);
    EXPECT_FALSE(rig.game().overlay().open());
    EXPECT_EQ(rig.match().rounds, 0);
    EXPECT_EQ(rig.scene(), "duel");
}

TEST(OpenOverlay, LeavesTheSceneAnimating) {
    Rig rig;
    rig.open_overlay();
    const std::vector<Uint32> before = rig.pixels(machine_hand_pixels);
    rig.wait(0.7);
    EXPECT_FALSE(rig.pixels(machine_hand_pixels) == before);
}

TEST(OpenOverlay, LetsAThrowCountInTheVeryFrameItCloses) {
    Rig rig;
    rig.open_overlay();
    push_key(SDL_SCANCODE_F1, true);
    rig.press(SDL_SCANCODE_2);
    EXPECT_EQ(rig.match().score, (Score{1, 0}));
}

TEST(OpenOverlay, IsTunedByKeys) {
    Rig rig({.opponent = opponent_ids()[0]});
    rig.open_overlay();
    for (const auto key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT})
        rig.press(key);
    EXPECT_EQ(rig.match().opponent, opponent_ids()[1]);
    EXPECT_EQ(rig.match().difficulty, 95);
}

TEST(OpenOverlay, IsTunedByAnyPad) {
    Rig rig({.opponent = opponent_ids()[0]});
    VirtualPad first;
    VirtualPad second;
    rig.frame();
    rig.press(second, SDL_CONTROLLER_BUTTON_BACK);
    rig.press(second, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig.press(second, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    rig.wait(0.2);
    rig.press(first, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig.press(first, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    EXPECT_EQ(rig.match().opponent, opponent_ids()[1]);
    EXPECT_EQ(rig.match().difficulty, 95);
}

TEST(OpenOverlay, IsTunedByTheMouse) {
    Rig rig({.opponent = opponent_ids()[1]});
    rig.open_overlay();
    OverlayProbe probe(rig);
    rig.click(probe.middle_of_art("faces/" + opponent_ids()[0] + "/head"));
    rig.click(probe.middle_of_slider("Difficulty"));
    EXPECT_EQ(rig.match().opponent, opponent_ids()[0]);
    EXPECT_NEAR(rig.match().difficulty, 50, 5);
}

TEST(OpenOverlay, LetsGoOfASliderThatWasHeldAsItClosed) {
    Rig rig;
    rig.open_overlay();
    const Vec2 slider = OverlayProbe(rig).middle_of_slider("Difficulty");
    SDL_Event event{};
    event.button = {.type = SDL_MOUSEBUTTONDOWN,
                    .button = SDL_BUTTON_LEFT,
                    .x = rounded(slider.x),
                    .y = rounded(slider.y)};
    SDL_PushEvent(&event);
    rig.frame();
    const int held = rig.match().difficulty;
    ASSERT_NEAR(held, 50, 5);
    rig.press(SDL_SCANCODE_F1);
    rig.open_overlay();
    event.motion = {.type = SDL_MOUSEMOTION, .x = 100, .y = rounded(slider.y)};
    SDL_PushEvent(&event);
    rig.frame();
    EXPECT_EQ(rig.match().difficulty, held);
}

TEST(OpenOverlay, TakesClicksWhereTheyLookAtAnotherWindowSize) {
    Rig rig({.opponent = opponent_ids()[1]});
    rig.resize(640, 760);  // half size, 200 down
    rig.open_overlay();
    rig.click(OverlayProbe(rig).middle_of_art("faces/" + opponent_ids()[0] + "/head") * 0.5F + Vec2{0, 200});
    EXPECT_EQ(rig.match().opponent, opponent_ids()[0]);
}

TEST(OpenOverlay, LooksTheSameWhicheverThrowIsLocked) {
    const Glimpse one = glimpse_of_tabs(seed_that_locks(Throw::Rock));
    const Glimpse other = glimpse_of_tabs(seed_that_locks(Throw::Paper));
    ASSERT_NE(one.locked, other.locked);
    ASSERT_EQ(one.tabs.size(), 5U);
    for (std::size_t tab = 0; tab < one.tabs.size(); ++tab)
        EXPECT_TRUE(one.tabs[tab] == other.tabs[tab]) << "tab " << tab;
}

TEST(OpenOverlay, LeavesNothingInTheWorkingFolder) {
    const ScratchFolder working;
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(working.path());
    Rig().open_overlay();
    std::filesystem::current_path(before);
    EXPECT_TRUE(std::filesystem::is_empty(working.path()));
}

TEST(OpenOverlay, RebuildsItsAtlasAfterADeviceReset) {
    Rig rig;
    rig.open_overlay();
    const std::vector<Uint32> whole = rig.pixels(overlay_pixels);

    // What a lost device does to a texture.
    auto* atlas = reinterpret_cast<SDL_Texture*>(ImGui::GetDrawData()->CmdLists[0]->CmdBuffer[0].GetTexID());
    SDL_Point size{};
    SDL_QueryTexture(atlas, nullptr, nullptr, &size.x, &size.y);
    const std::vector<Uint32> blank(static_cast<std::size_t>(size.x) * size.y);
    SDL_UpdateTexture(atlas, nullptr, blank.data(), size.x * 4);
    ASSERT_FALSE(rig.pixels(overlay_pixels) == whole);

    push_event(SDL_RENDER_DEVICE_RESET);
    rig.frame();
    EXPECT_TRUE(rig.pixels(overlay_pixels) == whole);
}

}  // namespace
}  // namespace sg
