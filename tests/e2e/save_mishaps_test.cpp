// The real game, with its save replaced, deleted or cut short in the middle of play.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "e2e/visit.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

struct SaveInPlay : testing::Test {
    static Arguments endless_duel() { return {"--mode", "duel", "--format", "endless"}; }
    static void play(Visit& in, int rounds) {
        for (; rounds > 0; --rounds) {
            const int saved = std::stoi(in.field("saved"));
            in.press({control::rock});
            in.await("saved=" + std::to_string(saved + 1));
        }
    }
    // A kill, so that nothing is left to the work of quitting.
    int rounds_after_four_more() {
        play(visit, 4);
        notices = visit.kill().err;
        const Ending lab = Child("second-guess-lab", {"stats", "--json", "--data-dir", data.path()}).finish();
        return lab.status == 0 ? nlohmann::json::parse(lab.out).at("duel").at("rounds").get<int>() : -1;
    }

    ScratchFolder data;
    fs::path save = data / "save.db";
    Visit visit{data, endless_duel()};
    std::string notices;
};

TEST_F(SaveInPlay, ReplacedByACopyItKeepsThisVisitAndTheCopysOwnRounds) {
    const ScratchFolder elsewhere;
    play(visit, 1);
    fs::copy_file(save, elsewhere / "save.db");
    Visit other(elsewhere, endless_duel());
    play(other, 5);
    other.close_window();

    play(visit, 2);
    fs::rename(elsewhere / "save.db", save);
    EXPECT_EQ(rounds_after_four_more(), 12);
    EXPECT_THAT(notices, testing::HasSubstr("replaced your save"));
}

TEST_F(SaveInPlay, DeletedItLosesNoRound) {
    play(visit, 3);
    fs::remove(save);
    EXPECT_EQ(rounds_after_four_more(), 7);
    EXPECT_THAT(notices, testing::HasSubstr("was missing"));
}

TEST_F(SaveInPlay, CutToNothingItLosesNoRound) {
    play(visit, 3);
    fs::resize_file(save, 0);
    EXPECT_EQ(rounds_after_four_more(), 7);
    EXPECT_THAT(notices, testing::HasSubstr("was damaged"));
}

TEST_F(SaveInPlay, CutShortTwiceItLosesNoRound) {
    play(visit, 1);
    fs::resize_file(save, fs::file_size(save) / 2);
    play(visit, 2);
    fs::resize_file(save, fs::file_size(save) / 2);
    EXPECT_EQ(rounds_after_four_more(), 7);
}

}  // namespace
}  // namespace sg
