#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "e2e/visit.hpp"
#include "session/session.hpp"
#include "store/files/folders.hpp"
#include "store/gauntlet/content.hpp"
#include "support/run_by_pad.hpp"

namespace sg::gauntlet {
namespace {

Control control_of(Button button) {
    const std::map<Button, Control> controls{
        {Button::West, control::rock},     {Button::North, control::paper}, {Button::East, control::scissors},
        {Button::South, control::confirm}, {Button::Up, control::up},       {Button::Down, control::down},
        {Button::Left, control::left},     {Button::Right, control::right}};
    return controls.at(button);
}

TEST(RealGauntlet, AWholeRunIsWonByPad) {
    const Recording recording = recorded_run();
    const Content content = load_content(asset_folder() / "gauntlet");
    const ScratchFolder data;
    // A fresh first run has lessons and locked relics, so the recorded one is left waiting in the save.
    {
        Session session({.folders = player_folders(data.path())});
        ASSERT_TRUE(session.gauntlet().start_seeded(0, recording.seed));
        session.settle();
    }
    Visit visit(data, {});
    visit.use(Device::Pad);
    visit.await("scene=title");
    visit.press({control::confirm});  // Continue is the first row
    visit.await("scene=map");

    int score = 0;
    follow_recording(
        content, recording,
        [&](const std::vector<Button>& buttons, const RunView& before, const RunView& after) {
            for (const Button button : buttons) visit.press({control_of(button)});
            visit.await("checksum=" + std::to_string(after.checksum()));
            if (after.phase != before.phase && (before.phase == Phase::Fight || scene_for(before) == "offer"))
                visit.press({control_of(skip_button)});
            visit.await("scene=" + std::string(scene_for(after)));
            score = after.score();
        });

    EXPECT_EQ(visit.field("run"), "won");
    EXPECT_EQ(visit.close_window().status, 0);
    const nlohmann::json figures =
        nlohmann::json::parse(
            Child("second-guess-lab", {"stats", "--json", "--data-dir", data.path()}).finish().out)
            .at("gauntlet");
    EXPECT_EQ(figures.at("wins"), 1);
    EXPECT_EQ(figures.at("best_score"), score);
}

TEST(RealGauntlet, AKilledRunResumesExactly) {
    const ScratchFolder data;
    Visit first(data, {"--mode", "gauntlet", "--seed", "5"});
    first.press({control::confirm});
    first.await("scene=map");
    first.press({control::up, control::confirm});
    first.await("scene=fight");
    const Content content = load_content(asset_folder() / "gauntlet");
    gauntlet::Run expected(content, {.seed = 5, .lessons = true});
    expected.replay(parse_moves("go\nthrow 1\n"));
    const std::string checksum = std::to_string(expected.view().checksum());
    first.press({control::up, control::paper});
    first.await("checksum=" + checksum);
    first.kill();

    Visit second(data, {"--mode", "gauntlet"});
    second.press({control::confirm});
    second.await("scene=fight");
    EXPECT_EQ(second.field("checksum"), checksum);
}

}  // namespace
}  // namespace sg::gauntlet
