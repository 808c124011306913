// How the overlay looks: in every language, under each setting, and for each device.
#include <gmock/gmock.h>

#include <set>

#include "app/overlay_probe.hpp"
#include "app/overlay_tour.hpp"

namespace sg {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct EveryOverlayTab : testing::TestWithParam<std::string> {};

TEST_P(EveryOverlayTab, HasNoClippedTextMissingGlyphOrMissingTranslation) {
    Rig rig({.language = GetParam()});
    rig.resize(640, 360);  // the probe's measures are the same, and the scene is quicker to draw
    OverlayProbe probe(rig);
    std::set<std::string_view> visited;
    tour_overlay(rig, [&](const std::string& name) {
        visited.insert(rig.game().overlay().tab_id());
        EXPECT_THAT(probe.faults(), IsEmpty()) << name;
        EXPECT_THAT(probe.look({.large_text = true}).words(), Not(HasSubstr("…"))) << name;
    });
    EXPECT_THAT(visited, testing::UnorderedElementsAre("duel", "stats", "oracle", "vault", "coach", "enemy",
                                                       "affixes", "debug"));
}

INSTANTIATE_TEST_SUITE_P(Languages, EveryOverlayTab, testing::Values("en", "zh-Hans", "zh-Hant"));

struct OverlayLook : testing::Test {
    OverlayLook() { rig.open_overlay(); }

    void turn_on(bool Settings::* setting) {
        Settings settings = rig.game().session().settings();
        settings.*setting = true;
        rig.game().session().preferences().change(settings);
    }
    // Of the whole overlay.
    std::ptrdiff_t pixels_of(Color color) {
        const Rect area = Overlay::area;
        const Uint32 wanted = 0xFF000000U | Uint32{color.r} << 16U | Uint32{color.g} << 8U | color.b;
        return std::ranges::count(
            rig.pixels({rounded(area.x), rounded(area.y), rounded(area.w), rounded(area.h)}), wanted);
    }

    Rig rig;
    OverlayProbe probe{rig};
};

TEST_F(OverlayLook, TheFaceThatImGuiSetsFiguresInHasEachOfTheirLetters) {
    Fonts fonts;
    for (const char32_t letter : std::filesystem::path(figure_letters).u32string())
        EXPECT_TRUE(fonts.has_glyph(letter)) << static_cast<int>(letter);
}

TEST_F(OverlayLook, WordsAndFiguresGrowAsSoonAsLargeTextIsOn) {
    constexpr SDL_Rect first_tab{40, 40, 120, 40};
    const std::vector<Uint32> words = rig.pixels(first_tab);
    const float figure = ImGui::CalcTextSize("100%").x;
    turn_on(&Settings::large_text);
    EXPECT_FALSE(rig.pixels(first_tab) == words);
    EXPECT_GT(ImGui::CalcTextSize("100%").x, figure * 1.1F);
}

TEST_F(OverlayLook, PanelsAndPlotsChangeAsSoonAsHighContrastIsOn) {
    rig.game().session().duel().play(Throw::Scissors);  // a loss, which is plotted in the machine's colour
    rig.press(SDL_SCANCODE_TAB);
    const Color stark = Look{.high_contrast = true}.color_of(theme::machine);
    const std::ptrdiff_t column = pixels_of(theme::machine);
    ASSERT_GT(column, 100);
    ASSERT_GT(pixels_of(theme::panel), 0);
    turn_on(&Settings::high_contrast);
    EXPECT_EQ(pixels_of(stark), column);
    EXPECT_EQ(pixels_of(theme::machine) + pixels_of(theme::panel), 0);
}

TEST_F(OverlayLook, UnderReducedMotionItFadesWithoutSliding) {
    const float home = probe.middle_of_text("Duel").x;
    rig.press(SDL_SCANCODE_F1);
    EXPECT_LT(probe.middle_of_text("Duel").x, home);
    const ProbeCanvas::Mark tab = *probe.look({.reduced_motion = true}).find_text("Duel");
    EXPECT_EQ(tab.box.centre().x, home);
    EXPECT_LT(tab.opacity, 1);
}

TEST_F(OverlayLook, PromptsFollowTheDeviceAndCanBeClicked) {
    EXPECT_THAT(probe.look({.large_text = true}).words(),
                testing::AllOf(HasSubstr("Esc Close"), HasSubstr("Next tab"), HasSubstr("Change")));
    VirtualPad pad;
    rig.frame();
    rig.press(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    EXPECT_THAT(probe.look().words(), HasSubstr("B Close RB Next tab"));
    rig.click(probe.middle_of_text("Next tab"));
    EXPECT_EQ(rig.game().overlay().tab_id(), "stats");
    rig.click(probe.middle_of_text("Close"));
    EXPECT_FALSE(rig.game().overlay().open());
}

TEST_F(OverlayLook, FiguresThatChangeEveryFrameCreateNoTexture) {
    rig.game().navigator().go(route::DuelSetup{});  // a scene that stands still
    for (int turn = 0; turn < 3; ++turn) rig.press(SDL_SCANCODE_TAB);
    rig.wait(2);
    const int created = rig.game().diagnostics().textures_created;
    for (int frame = 0; frame < 5; ++frame) rig.frame(0.1);  // which moves the mean
    EXPECT_EQ(rig.game().diagnostics().textures_created, created);
}

}  // namespace
}  // namespace sg
