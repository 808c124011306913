// The overlay's Debug tab: time, entities and reloading.
#include <gmock/gmock.h>

#include "app/overlay_probe.hpp"
#include "support/sample_rules.hpp"
#include "support/small_gauntlet.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

struct DebugTab : testing::Test {
    static RigSetup with_small_gauntlet(const ScratchFolder& files) {
        gauntlet::write_small_gauntlet(files);
        return {.gauntlet_folder = files.path()};
    }
    DebugTab() {
        rig.open_overlay();
        rig.press(SDL_SCANCODE_Q);
    }
    // Of every running tween of every entity.
    std::vector<float> progress() {
        probe.look();
        std::vector<float> all;
        for (const EntityInfo& entity : rig.game().diagnostics().scenes.at(0).entities)
            for (const TweenInfo& tween : entity.tweens) all.push_back(tween.progress);
        return all;
    }
    std::string reload() {
        testing::internal::CaptureStderr();
        rig.click(probe.middle_of("Reload files"));
        return testing::internal::GetCapturedStderr();
    }
    Session& session() { return rig.game().session(); }

    ScratchFolder files;
    Rig rig{with_small_gauntlet(files)};
    OverlayProbe probe{rig};
};

TEST_F(DebugTab, PauseHoldsTheTweensAndAStepMovesThemByOneFrame) {
    rig.press({SDL_SCANCODE_1, SDL_SCANCODE_RETURN});
    const std::vector<float> held = progress();
    ASSERT_FALSE(held.empty());
    rig.wait(1);
    EXPECT_EQ(progress(), held);

    rig.press({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    const std::vector<float> stepped = progress();
    EXPECT_GT(stepped.at(0), held.at(0));
    rig.wait(1);
    EXPECT_EQ(progress(), stepped);
}

TEST_F(DebugTab, ClosingTheOverlayLetsTimeRunAgain) {
    rig.press({SDL_SCANCODE_1, SDL_SCANCODE_RETURN, SDL_SCANCODE_F1});
    rig.wait(2.5);
    rig.open_overlay();
    EXPECT_THAT(progress(), testing::IsEmpty());
}

TEST(TimeControl, SlowMotionLetsItsShareOfStepsThrough) {
    TimeControl time;
    const auto steps_of_120 = [&] {
        return std::ranges::count_if(std::array<int, 120>{}, [&](int) { return time.lets_step(); });
    };
    time.speed_percent = 25;
    EXPECT_EQ(steps_of_120(), 30);
    time.step_one_frame();
    EXPECT_EQ(steps_of_120(), 2);
}

TEST_F(DebugTab, ItListsTheSceneStackAndTheEntities) {
    rig.press(SDL_SCANCODE_ESCAPE);
    EXPECT_THAT(probe.words(), testing::ContainsRegex(R"(\|pause\|.*\|duel\|[3-9]\|.*hand.*rival)"));
}

TEST_F(DebugTab, ReloadTakesEditedFilesAndKeepsTheOldOnesWhenTheyAreBad) {
    std::filesystem::create_directory(rig.folder() / "rules");
    const std::size_t shipped = session().rule_choice().all().size();
    rig.folder().write("rules/mine.toml", circle_text(5));
    files.write("enemies.toml", "# edited\n" + files.read("enemies.toml"));
    const gauntlet::Content* before = &session().gauntlet().content();
    EXPECT_THAT(reload(), HasSubstr("are reloaded"));
    EXPECT_NE(&session().gauntlet().content(), before);
    ASSERT_EQ(session().rule_choice().all().size(), shipped + 1);
    const SharedRules mine = session().rule_choice().all().back();

    rig.folder().write("rules/mine.toml", "name = ");
    files.write("enemies.toml", "\n[[enemy");
    EXPECT_THAT(reload(), testing::AllOf(HasSubstr("mine.toml"), HasSubstr("enemies.toml, line 2"),
                                         testing::Not(HasSubstr("are reloaded"))));
    EXPECT_EQ(session().rule_choice().all().back(), mine);
    EXPECT_TRUE(session().gauntlet().start_fresh(0));
}

TEST(ReloadedText, ShowsAtOnceAndABadFileLeavesTheOldWords) {
    const ScratchFolder text;
    std::filesystem::copy(asset_folder() / "text", text.path());
    Rig rig({.text_folder = text.path()});
    OverlayProbe probe(rig);
    rig.open_overlay();
    rig.press(SDL_SCANCODE_Q);
    std::string words = text.read("overlay.toml");
    text.write("overlay.toml", words.replace(words.find("Step one frame"), 4, "Skip"));
    rig.click(probe.middle_of("Reload files"));
    EXPECT_THAT(probe.words(), HasSubstr("Skip one frame"));

    text.write("overlay.toml", "\n\n[debug");
    testing::internal::CaptureStderr();
    rig.click(probe.middle_of("Reload files"));
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("overlay.toml, line 3"));
    EXPECT_THAT(probe.words(), HasSubstr("Skip one frame"));
}

}  // namespace
}  // namespace sg
