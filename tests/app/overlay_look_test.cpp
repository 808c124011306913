// How the overlay looks: in every language, under each setting, and at every shape of window.
#include <gmock/gmock.h>

#include "app/overlay_probe.hpp"
#include "app/overlay_tour.hpp"
#include "support/sample_rules.hpp"

namespace sg {
namespace {

using testing::IsEmpty;

struct EveryOverlayTab : testing::TestWithParam<std::string> {};

TEST_P(EveryOverlayTab, HasNoClippedTextMissingGlyphOrMissingTranslation) {
    Rig rig({.language = GetParam()});
    OverlayProbe probe(rig);
    std::set<std::string_view> visited;
    tour_overlay(rig, [&](const std::string& name) {
        visited.insert(rig.game().overlay().tab_id());
        EXPECT_THAT(probe.faults(), IsEmpty()) << name;
    });
    EXPECT_THAT(visited, testing::UnorderedElementsAre("duel", "stats", "oracle", "vault", "law", "coach",
                                                       "enemy", "affixes", "relics", "debug"));
}

TEST_P(EveryOverlayTab, ShowsFifteenLongNamesAsPlainText) {
    Rig rig({.place = route::Title{}, .opponent = "oracle", .language = GetParam()});
    OverlayProbe probe(rig);
    Session& session = rig.game().session();
    session.rule_choice().choose(rules_reading(circle_text(15, "Wool ##%s%n 猛犸")));
    session.settle();
    for (int round = 0; round < 5; ++round) session.duel().play(throw_at(14));
    rig.open_overlay();
    for (const auto keys : {SDL_SCANCODE_E, SDL_SCANCODE_LEFT, SDL_SCANCODE_E}) {
        rig.press(keys);
        EXPECT_THAT(probe.faults(), IsEmpty()) << rig.game().overlay().tab_id();
    }
    EXPECT_THAT(probe.words(), testing::HasSubstr("Wool ##%s%n 猛犸"));
}

INSTANTIATE_TEST_SUITE_P(Languages, EveryOverlayTab, testing::Values("en", "zh-Hans", "zh-Hant"));

TEST(OverlayRoom, ThePartsShareEveryWindowWithoutGapOrOverlap) {
    for (const Vec2 window :
         {Vec2{640, 360}, {1024, 600}, {1280, 720}, {1280, 800}, {3440, 1440}, {3840, 2160}, {1080, 1920}}) {
        const OverlayLayout room = OverlayLayout::of(window);
        EXPECT_EQ((std::array{room.panel.x, room.panel.y, room.scene.y}), (std::array{0.0F, 0.0F, 0.0F}));
        EXPECT_EQ(std::pair(room.scene.x, room.graph.x), std::pair(room.panel.right(), room.prompts.right()));
        EXPECT_EQ(std::pair(room.prompts.y, room.graph.y),
                  std::pair(room.panel.bottom(), room.scene.bottom()));
        EXPECT_EQ((Vec2{room.scene.right(), room.prompts.bottom()}), window);
        EXPECT_EQ((Vec2{room.graph.right(), room.graph.bottom()}), window);
        EXPECT_GE(std::min(room.scene.w / stage.w, room.scene.h / stage.h), 0.699F * room.unit) << window.x;
    }
}

struct OverlayLook : testing::Test {
    OverlayLook() { rig.open_overlay(); }

    void turn_on(bool Settings::* setting) {
        Settings settings = rig.game().session().settings();
        settings.*setting = true;
        rig.game().session().preferences().change(settings);
        rig.frame();
    }
    std::vector<Uint32> pixels(Rect area) {
        return rig.pixels({rounded(area.x), rounded(area.y), rounded(area.w), rounded(area.h)});
    }
    std::ptrdiff_t pixels_of(Color color, Rect area) {
        return std::ranges::count(pixels(area),
                                  0xFF000000U | Uint32{color.r} << 16U | Uint32{color.g} << 8U | color.b);
    }

    Rig rig;
    OverlayProbe probe{rig};
    OverlayLayout room = rig.game().overlay_layout();
};

TEST_F(OverlayLook, TheSceneGoesOnMovingAndStaysInItsOwnPart) {
    const std::vector<Uint32> scene = pixels(room.scene);
    const std::vector<Uint32> panel = pixels(room.panel);
    rig.wait(0.7);
    EXPECT_FALSE(pixels(room.scene) == scene);
    EXPECT_TRUE(pixels(room.panel) == panel);
}

TEST_F(OverlayLook, ALitFrameIsRoundTheSideThatHasTheFocus) {
    const Rect panel_edge{0, 100, 2, 100};
    const Rect scene_edge{room.scene.right() - 2, 100, 2, 100};
    EXPECT_EQ(std::pair(pixels_of(theme::player, panel_edge), pixels_of(theme::player, scene_edge)),
              std::pair(200L, 0L));
    rig.press(SDL_SCANCODE_TAB);
    EXPECT_EQ(std::pair(pixels_of(theme::player, panel_edge), pixels_of(theme::player, scene_edge)),
              std::pair(0L, 200L));
}

TEST_F(OverlayLook, WordsGrowAsSoonAsLargeTextIsOn) {
    const float height = probe.look().back().box.h;
    turn_on(&Settings::large_text);
    EXPECT_GT(probe.look().back().box.h, height * 1.1F);
}

TEST_F(OverlayLook, PanelsAndPlotsChangeAsSoonAsHighContrastIsOn) {
    rig.press(SDL_SCANCODE_3);  // a loss, which is plotted in the machine's colour
    rig.wait(1.5);
    ASSERT_GT(pixels_of(theme::machine, room.graph), 100);
    ASSERT_GT(pixels_of(theme::panel, room.panel), 0);
    turn_on(&Settings::high_contrast);
    EXPECT_GT(pixels_of(Look{.high_contrast = true}.color_of(theme::machine), room.graph), 100);
    EXPECT_EQ(pixels_of(theme::machine, room.graph) + pixels_of(theme::panel, room.panel), 0);
}

TEST_F(OverlayLook, ItSlidesUnlessMotionIsReduced) {
    rig.press(SDL_SCANCODE_F1);
    EXPECT_THAT(rig.game().overlay().shown(), testing::AllOf(testing::Gt(0), testing::Lt(1)));
    turn_on(&Settings::reduced_motion);
    EXPECT_EQ(rig.game().overlay().shown(), 0);
}

TEST_F(OverlayLook, ItsAtlasIsRebuiltAfterADeviceReset) {
    probe.look();
    const std::vector<Uint32> whole = pixels(room.panel);
    // What a lost device does to a texture.
    auto* atlas = reinterpret_cast<SDL_Texture*>(ImGui::GetDrawData()->CmdLists[0]->CmdBuffer[0].GetTexID());
    SDL_Point size{};
    SDL_QueryTexture(atlas, nullptr, nullptr, &size.x, &size.y);
    const std::vector<Uint32> blank(static_cast<std::size_t>(size.x) * size.y);
    SDL_UpdateTexture(atlas, nullptr, blank.data(), size.x * 4);
    // A still overlay is not drawn again, so the loss shows only once something in it has moved.
    for (const SDL_Scancode key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_UP}) {
        rig.press(key);
        rig.wait(1);
        pixels(room.panel);
    }
    ASSERT_FALSE(pixels(room.panel) == whole);

    push_event(SDL_RENDER_DEVICE_RESET);
    rig.frame();
    EXPECT_TRUE(pixels(room.panel) == whole);
}

TEST_F(OverlayLook, FiguresThatChangeEveryFrameCreateNoTexture) {
    rig.game().navigator().go(route::DuelSetup{});  // a scene that stands still
    rig.press(SDL_SCANCODE_Q);
    rig.wait(2);
    probe.look();
    const int created = rig.game().diagnostics().textures_created;
    for (int frame = 0; frame < 5; ++frame) {
        rig.frame(0.1);  // which moves the mean
        probe.look();
    }
    EXPECT_EQ(rig.game().diagnostics().textures_created, created);
}

}  // namespace
}  // namespace sg
