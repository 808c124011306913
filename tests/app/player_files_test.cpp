// Players' art and scripts, in the whole game.
#include <gmock/gmock.h>

#include <thread>

#include "app/overlay_probe.hpp"
#include "support/sample_drawings.hpp"

namespace sg {
namespace {

struct PlayersFiles : testing::Test {
    static constexpr SDL_Rect first_button{300, 600, 240, 100};

    // Opens a duel whose first gesture has this name and art.
    Rig& start(const std::string& name, const std::string& svg = "") {
        files.write("ART.SVG", svg);
        files.write("set.toml", "[[gesture]]\nname = '" + name + "'\nbeats = 'Bee'\n" +
                                    (svg.empty() ? "" : "art = 'ART.SVG'\n") +
                                    "[[gesture]]\nname = 'Bee'\nbeats = 'Cow'\n"
                                    "[[gesture]]\nname = 'Cow'\nbeats = '" +
                                    name + "'\n");
        return rig.emplace(RigSetup{.opponent = "oracle", .rules = files / "set.toml"});
    }
    void await_art() {
        for (; rig->game().player_art().busy(); rig->frame(0))
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }

    ScratchFolder files;
    std::optional<Rig> rig;
};

TEST_F(PlayersFiles, ABlackDrawingIsShownInThePlayersColour) {
    const auto count_cyan = [&](const std::string& shape) {
        start("Ant", svg_of(shape));
        await_art();
        rig->wait(3);
        return std::ranges::count_if(rig->pixels(first_button),
                                     [](Uint32 pixel) { return (pixel & 0xFFFFFFU) == 0x22E4FF; });
    };
    EXPECT_GT(count_cyan("<rect width='100' height='100'/>"),
              count_cyan("<rect width='9' height='9'/>") + 900);
}

TEST_F(PlayersFiles, ADrawingThatNeverEndsHoldsUpNoRound) {
    start("Ant", endless_svg()).press(SDL_SCANCODE_1);
    rig->game().draw(Rig::frame_seconds);
    EXPECT_EQ(rig->game().session().duel().visit_rounds().size(), 1U);
    EXPECT_TRUE(rig->game().player_art().busy());
}

TEST_F(PlayersFiles, AFileThatIsNoDrawingIsNamedOnceAndTheSetPlays) {
    testing::internal::CaptureStderr();
    start("Ant", "some words");
    await_art();
    rig->press(SDL_SCANCODE_1);
    rig->game().draw(Rig::frame_seconds);
    await_art();
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "second-guess: A letter stands in for a gesture's art: ART.SVG: it is not an SVG drawing\n");
    EXPECT_EQ(rig->game().session().duel().visit_rounds().size(), 1U);
}

TEST_F(PlayersFiles, ThePlayerIsToldOnceOfAScriptWithNoFont) {
    testing::internal::CaptureStderr();
    start("\U00050000 ماء");
    for (int second = 0; second < 3; ++second) {
        rig->wait(1);
        rig->game().draw(Rig::frame_seconds);
    }
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "second-guess: No installed font has the character U+50000, so it shows as a box. The Noto "
              "fonts cover most scripts.\n");
}

TEST_F(PlayersFiles, TheOverlayHasAGlyphForANameInAnyScript) {
    start("ماء 👩\u200D🚀").press(SDL_SCANCODE_1);
    rig->wait(2);
    rig->open_overlay();
    OverlayProbe probe(*rig);
    std::string words;
    for (int tab = 0; tab < 4; ++tab) {
        words += probe.words();
        EXPECT_THAT(probe.faults(), testing::IsEmpty());
        rig->press(SDL_SCANCODE_E);
    }
    EXPECT_THAT(words, testing::HasSubstr("\uE000"));
}

}  // namespace
}  // namespace sg
