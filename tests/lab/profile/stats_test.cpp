// The stats report, for scripts and for people.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <sstream>

#include "lab/profile/stats.hpp"
#include "session/session.hpp"
#include "support/small_gauntlet.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

struct Report : testing::Test {
    void play_cycle(std::string_view throws) const {
        Session session({player_folders(folder.path()), 1, "cycle", Format::Endless,
                         [] { return Timestamp(std::chrono::seconds(1'700'000'000)); }});
        for (const char letter : throws) session.duel().play(throw_lettered(letter));
    }
    std::string printed(bool json) const {
        std::ostringstream out;
        lab::ChosenSave save({folder.path()});
        lab::print_stats(save, json, out);
        return out.str();
    }

    ScratchFolder folder;
};

TEST_F(Report, JsonHasTheTotalsWithRatesFromZeroToOne) {
    play_cycle("prsprsrp");
    auto duel = nlohmann::json::parse(printed(true)).at("duel");
    EXPECT_EQ(duel["throws"]["rock"].dump(),
              R"({"draws":1,"losses":0,"rounds":3,"win_rate":0.6666666666666666,"wins":2})");
    EXPECT_EQ(duel["by_opponent"]["cycle"]["wins"], 6);
    EXPECT_EQ(duel["by_difficulty"]["100"]["rounds"], 8);
    duel.erase("by_opponent");
    duel.erase("by_difficulty");
    duel.erase("throws");
    duel.erase("rule_sets");
    EXPECT_EQ(duel.dump(),
              R"({"best_streak":6,"best_throw":"rock","draws":1,"last_played":"2023-11-14T22:13:20Z",)"
              R"("losses":1,"rounds":8,"streak":0,"win_rate":0.75,"wins":6})");
}

TEST_F(Report, TheTableHasARowForEachThrowOpponentAndDifficulty) {
    play_cycle("pp");
    EXPECT_EQ(printed(false),
              "Duel        rounds    wins  losses   draws  win rate\n"
              "all              2       1       1       0       50%\n"
              "rock             0       0       0       0        0%\n"
              "paper            2       1       1       0       50%\n"
              "scissors         0       0       0       0        0%\n"
              "Streak 0, best 1. Best throw: none. Last played: 2023-11-14T22:13:20Z.\n"
              "\nOpponent    rounds    wins  losses   draws  win rate\n"
              "cycle            2       1       1       0       50%\n"
              "\nDifficulty  rounds    wins  losses   draws  win rate\n"
              "100%             2       1       1       0       50%\n");
}

TEST_F(Report, GauntletHasItsRunsWinsAndBestScore) {
    gauntlet::write_small_gauntlet(folder);
    Session session({.folders = player_folders(folder.path()), .gauntlet_folder = folder.path()});
    gauntlet::LiveGauntlet& live = session.gauntlet();
    for (live.start_fresh(0); live.in_progress(); session.settle()) live.play(winning_move(live.view()));
    live.start_fresh(0);
    live.play({gauntlet::Move::Kind::GiveUp});
    session.settle();
    EXPECT_EQ(nlohmann::json::parse(printed(true))["gauntlet"].dump(),
              R"({"best_score":2400,"feats":["first_run"],"runs":2,"wins":1})");
    EXPECT_TRUE(
        printed(false).ends_with("Gauntlet      runs    wins  best score\n"
                                 "all              2       1        2400\n"));
}

TEST_F(Report, NoSaveReadsAsNoRoundsAndCreatesNothing) {
    EXPECT_EQ(nlohmann::json::parse(printed(true))["duel"]["rounds"].dump(), "0");
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Report, ADamagedSaveIsRefusedAndLeftAlone) {
    folder.write("save.db", "not a save");
    EXPECT_THROW(printed(true), std::runtime_error);
    EXPECT_EQ(folder.read("save.db"), "not a save");
}

}  // namespace
}  // namespace sg
