// Writes off the frame loop: a failing disk, and two copies at once.
#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include "store/duel/duel_table.hpp"
#include "store/save/save_queue.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

void save_a_draw(Database& db) {
    save_round(db, {}, {.opponent = std::string(5000, 'x')});  // long enough to need a new page
}

struct Queue : testing::Test {
    SaveFile open() { return SaveFile::open_or_recover(folder / "save.db", notices); }
    int rounds_in(std::string_view name) const {
        return load_duel_stats(SaveFile::open_to_read(folder / name).db()).total().rounds();
    }
    static void set(SaveQueue& queue, const std::string& pragma) {
        queue.run([pragma](Database& db) {
            db.exec("PRAGMA " + pragma);
            return SaveQueue::Reply();
        });
    }

    ScratchFolder folder;
    Notices notices;
};

TEST_F(Queue, AFullDiskIsReportedOnceAndCaughtUpWithLater) {
    SaveQueue queue(open(), notices);
    int replies = 0;
    queue.write(save_a_draw);
    set(queue, "max_page_count = 1");
    for (int round = 0; round < 2; ++round) queue.write(save_a_draw, [&] { replies += 1; });
    queue.settle();
    EXPECT_EQ(replies, 2);
    EXPECT_EQ(rounds_in("save.db"), 1);
    set(queue, "max_page_count = 9999");
    queue.write(save_a_draw);
    queue.settle();
    EXPECT_EQ(rounds_in("save.db"), 4);
    EXPECT_EQ(told(notices), "save_failed database or disk is full; save_caught_up");
}

TEST_F(Queue, QuittingRetriesWhatFailedAndLeavesAFreshBackup) {
    {
        SaveQueue queue(open(), notices);
        set(queue, "query_only = 1");
        queue.write(save_a_draw);
        queue.settle();
        EXPECT_TRUE(queue.behind());
        set(queue, "query_only = 0");
    }
    EXPECT_EQ(rounds_in("save.db"), 1);
    EXPECT_EQ(rounds_in("save.db.backup"), 1);
}

TEST_F(Queue, TwoCopiesAtOnceLoseNoRound) {
    SaveQueue one(open(), notices);
    SaveQueue other(open(), notices);
    for (int round = 0; round < 10; ++round) {
        one.write(save_a_draw);
        other.write(save_a_draw);
    }
    one.settle();
    other.settle();
    EXPECT_EQ(rounds_in("save.db"), 20);
    EXPECT_EQ(told(notices), "");
}

TEST_F(Queue, SettlingIncludesWorkThatRepliesAskFor) {
    SaveQueue queue(open(), notices);
    bool done = false;
    queue.write(save_a_draw, [&] { queue.write(save_a_draw, [&] { done = true; }); });
    queue.settle();
    EXPECT_TRUE(done);
}

}  // namespace
}  // namespace sg
