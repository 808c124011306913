// A session on the small Gauntlet, which a test can close and open again.
#pragma once

#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include "session/session.hpp"
#include "support/notices.hpp"
#include "support/small_gauntlet.hpp"

namespace sg::gauntlet {

struct GauntletVisit : testing::Test {
    static constexpr int first_day = 22'000;

    GauntletVisit() {
        write_small_gauntlet(files);
        relaunch();
    }
    SessionSetup setup() {
        return {.folders = player_folders(data.path()),
                .seed = RunSetup::seeds + 7,
                .clock = [this] { return now; },
                .gauntlet_folder = files.path()};
    }
    void relaunch() { session.emplace(setup()); }
    LiveGauntlet& live() { return session->gauntlet(); }
    Database disk() const { return {(data / "save.db").string(), SQLite::OPEN_READWRITE, 5000}; }
    int rows_of(const std::string& table) const { return disk().execAndGet("SELECT count(*) FROM " + table); }

    static void play(Session& in, const Move& move) {
        EXPECT_TRUE(in.gauntlet().play(move));
        in.settle();
    }
    void play(const Move& move) { play(*session, move); }
    // So many winning moves, or to the end of the run.
    static void advance(Session& in, int moves = 99) {
        for (; moves > 0 && in.gauntlet().in_progress(); --moves)
            play(in, winning_move(in.gauntlet().view()));
    }
    void advance(int moves = 99) { advance(*session, moves); }

    ScratchFolder files;
    ScratchFolder data;
    Timestamp now{std::chrono::days(first_day) + std::chrono::hours(23)};
    std::optional<Session> session;
};

}  // namespace sg::gauntlet
