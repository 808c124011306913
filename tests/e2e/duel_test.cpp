#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <nlohmann/json.hpp>

#include "e2e/visit.hpp"

namespace sg {
namespace {

using namespace control;

Arguments against_the_cycle(const std::string& format) {
    return {"--mode", "duel", "--opponent", "cycle", "--format", format};
}

int saved_figure(const ScratchFolder& data, const std::string& name) {
    const Ending lab = Child("second-guess-lab", {"stats", "--json", "--data-dir", data.path()}).finish();
    EXPECT_EQ(lab.status, 0) << lab.err;
    return nlohmann::json::parse(lab.out).at("duel").at(name);
}

int loudest_sample(const std::string& bytes) {
    int loudest = 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::int16_t sample = 0;
        std::memcpy(&sample, &bytes[at], sizeof sample);
        loudest = std::max(loudest, std::abs(sample));
    }
    return loudest;
}

testing::AssertionResult ended_well(const Ending& ending) {
    return testing::AssertionResult(ending.status == 0) << "status " << ending.status << ": " << ending.err;
}

void make_a_whole_visit(Device device) {
    const ScratchFolder data;
    Visit visit(data, {"--opponent", "random"});
    visit.use(device);
    visit.choose_on_title("duel");
    visit.await("scene=duel_setup");
    visit.press({right});
    visit.await("opponent=cycle");
    visit.press({confirm});
    visit.await("scene=duel");

    visit.press({paper, overlay});
    visit.await("overlay=open");
    visit.press({rock});
    visit.await("scene=match_result");

    visit.press({left});
    visit.await("difficulty=95");
    visit.press({overlay});
    visit.await("overlay=closed");

    visit.leave_result_for_title();
    visit.choose_on_title("records");
    visit.await("scene=records");
    visit.press({right, right, back});
    visit.choose_on_title("quit");
    EXPECT_TRUE(ended_well(visit.await_exit()));
    EXPECT_EQ(saved_figure(data, "rounds"), 2);
    EXPECT_EQ(saved_figure(data, "wins"), 2);
}

TEST(RealDuel, KeysAndThenALatePadBeatTheCycleSixTimesAloud) {
    const ScratchFolder data;
    Visit visit(data, against_the_cycle("endless"),
                {{"SDL_AUDIODRIVER", "disk"}, {"SDL_DISKAUDIOFILE", data / "mixer.raw"}});
    visit.press({paper, rock, scissors});
    visit.await("saved=3");
    visit.use(Device::Pad);
    visit.press({paper, rock, scissors});
    visit.await("saved=6");
    EXPECT_TRUE(ended_well(visit.close_window()));
    for (const char* figure : {"rounds", "wins", "best_streak"})
        EXPECT_EQ(saved_figure(data, figure), 6) << figure;
    EXPECT_GT(loudest_sample(data.read("mixer.raw")), 100);
}

TEST(RealDuel, AWholeVisitNeedsOnlyAPad) {
    make_a_whole_visit(Device::Pad);
}

TEST(RealDuel, AWholeVisitNeedsOnlyAKeyboard) {
    make_a_whole_visit(Device::Keyboard);
}

TEST(RealDuel, TypedInitialsReachTheSave) {
    const ScratchFolder data;
    Visit visit(data, against_the_cycle("bo3"));
    visit.press({paper, rock});
    visit.await("scene=match_result");
    visit.press({down, confirm});
    visit.await("scene=initials");
    visit.type("zqx");
    visit.press({confirm});
    visit.await("scene=match_result");
    EXPECT_TRUE(ended_well(visit.close_window()));
    EXPECT_NE((data.read("save.db") + data.read("save.db-wal")).find("ZQX"), std::string::npos);
}

TEST(RealDuel, AKillLosesNoSavedRound) {
    const ScratchFolder data;
    for (int kills = 1; kills <= 2; ++kills) {
        Visit visit(data, against_the_cycle("endless"));
        visit.press({paper, rock});
        visit.await("saved=2");
        const Ending ending = visit.kill();
        EXPECT_EQ(ending.status, 128 + SIGKILL);
        EXPECT_EQ(ending.err, "");
        EXPECT_EQ(saved_figure(data, "wins"), 2 * kills);
    }
}

}  // namespace
}  // namespace sg
