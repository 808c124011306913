// Disk work away from the game's logic, with a thread and without.
#include <gtest/gtest.h>

#include "store/duel/duel_table.hpp"
#include "store/save/save_queue.hpp"
#include "support/bad_disks.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

void save_a_draw(Database& db) {
    save_round(db, {}, {});
}

// The parameter says whether the queue has a thread.
struct Queue : testing::TestWithParam<bool> {
    std::unique_ptr<SaveQueue> open(bool threaded = GetParam()) {
        auto queue = std::make_unique<SaveQueue>(Save(folder / "save.db", ++visits, threaded), notices);
        if (threaded) queue->start_thread();
        return queue;
    }
    int rounds_in(std::string_view name) const { return count_rounds(*open_to_read(folder / name)); }

    ScratchFolder folder;
    Notices notices;
    std::int64_t visits = 0;
};

INSTANTIATE_TEST_SUITE_P(Threads, Queue, testing::Bool());

TEST_P(Queue, AFullDiskIsReportedOnceAndCaughtUpWithLater) {
    const auto queue = open();
    int replies = 0;
    int rounds_read = 0;
    queue->write(save_a_draw);
    queue->settle();
    {
        const FullDisk full;
        for (int round = 0; round < 2; ++round) queue->write(save_a_draw, [&] { replies += 1; });
        queue->read(count_rounds, [&](int rounds) { rounds_read = rounds; });
        queue->settle();
    }
    EXPECT_EQ(std::pair(replies, rounds_read), std::pair(2, 3));
    EXPECT_EQ(rounds_in("save.db"), 1);

    queue->write(save_a_draw);
    queue->settle();
    EXPECT_EQ(rounds_in("save.db"), 4);
    EXPECT_EQ(told(notices), "save_failed size_limit; save_caught_up");
}

// Holds each transaction until the test runs it.
struct HeldStorage final : SharedStorage {
    void transact(std::function<void()> its_work, Stored its_stored) override {
        work = std::move(its_work);
        stored = std::move(its_stored);
    }
    std::function<void()> work;
    Stored stored;
};

TEST(QueueWithStorage, RepliesOnlyOnceTheWorkIsStoredAndReportsAFailureOnce) {
    const ScratchFolder folder;
    Notices notices;
    HeldStorage storage;
    SaveQueue queue(Save(folder / "save.db", 1, false), notices);
    queue.use_storage(storage);
    int replies = 0;
    const std::optional<Failure> blocked = Failure{Cause::StorageBlocked};
    for (const std::optional<Failure>& outcome : {blocked, blocked, {}}) {
        const int before = replies;
        queue.write(save_a_draw, [&] { replies += 1; });
        queue.poll();
        EXPECT_EQ(count_rounds(*open_to_read(folder / "save.db")), before);
        storage.work();
        queue.poll();
        EXPECT_EQ(replies, before);
        storage.stored(outcome);
        queue.poll();
        EXPECT_EQ(replies, before + 1);
    }
    EXPECT_EQ(told(notices), "save_failed storage_blocked; save_caught_up");
}

TEST(LoadedSave, TakesThePlaceOfANewerOneAndOfItsBackup) {
    const ScratchFolder folder;
    Save(folder / "save.db", 1).write(save_a_draw);
    std::filesystem::copy_file(folder / "save.db", folder / "older.db");
    Save(folder / "save.db", 2).write(save_a_draw);
    folder.write("notes.txt", std::string(4096, 'x'));

    Save save(folder / "save.db", 3);
    EXPECT_THROW(save.replace_with(folder / "notes.txt"), std::runtime_error);
    EXPECT_EQ(count_rounds(*open_to_read(folder / "save.db")), 2);
    save.replace_with(folder / "older.db");
    EXPECT_EQ(count_rounds(*open_to_read(folder / "save.db")), 1);
    EXPECT_EQ(count_rounds(*open_to_read(folder / "save.db.replaced-1")), 2);
    EXPECT_EQ(told(save.take_notices()), "");
}

TEST_P(Queue, QuittingRetriesWhatFailed) {
    auto queue = open();
    {
        const FullDisk full;
        queue->write(save_a_draw);
        queue->settle();
    }
    EXPECT_TRUE(queue->trouble());
    queue.reset();
    EXPECT_EQ(std::pair(rounds_in("save.db"), rounds_in("save.db.backup")), std::pair(1, 1));
}

TEST_P(Queue, AViewerHoldsNothingUpAndTheWritesFollowWithoutAnotherMove) {
    const auto queue = open();
    Database viewer((folder / "save.db").string(), SQLite::OPEN_READONLY, 5000);
    viewer.exec("BEGIN; SELECT count(*) FROM duel_rounds");
    bool saved = false;
    queue->write(save_a_draw, [&] { saved = true; });
    queue->settle();
    EXPECT_TRUE(saved);
    EXPECT_EQ(count_rounds(viewer), 0);

    viewer.exec("COMMIT");
    for (int frame = 0; frame < 1000 && count_rounds(viewer) == 0; ++frame) {
        queue->poll();
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    EXPECT_EQ(count_rounds(viewer), 1);
    EXPECT_EQ(told(notices), "");
}

TEST_P(Queue, SettlingIncludesWorkThatRepliesAskFor) {
    const auto queue = open();
    bool done = false;
    queue->write(save_a_draw, [&] { queue->write(save_a_draw, [&] { done = true; }); });
    queue->settle();
    EXPECT_TRUE(done);
}

TEST_P(Queue, QuittingFinishesOnlyTheBackgroundJobsThatAskForIt) {
    int steps = 0;
    auto queue = open();
    queue->run_in_background({.step = [&](Database&) { return ++steps < 500 ? SaveQueue::Reply() : [] {}; },
                              .finish_before_quitting = true});
    queue->run_in_background({[](Database&) { return SaveQueue::Reply(); }});
    queue.reset();
    EXPECT_EQ(steps, 500);
}

using QueueModes = Queue;

TEST_F(QueueModes, WithNoThreadOnePollSavesAndRepliesAndTakesOneBackgroundStep) {
    const auto queue = open(false);
    int steps = 0;
    std::thread::id writer;
    bool replied = false;
    queue->run_in_background({[&](Database&) { return ++steps < 9 ? SaveQueue::Reply() : [] {}; }});
    queue->write([&](Database&) { writer = std::this_thread::get_id(); }, [&] { replied = true; });
    queue->poll();
    EXPECT_TRUE(replied);
    EXPECT_EQ(writer, std::this_thread::get_id());
    EXPECT_EQ(steps, 1);
}

TEST_F(QueueModes, TwoCopiesAtOnceLoseNoRound) {
    const auto one = open(true);
    const auto other = open(true);
    for (int round = 0; round < 10; ++round) {
        one->write(save_a_draw);
        other->write(save_a_draw);
    }
    one->settle();
    other->settle();
    EXPECT_EQ(std::pair(rounds_in("save.db"), rounds_in("save.db.backup")), std::pair(20, 20));
    EXPECT_EQ(told(notices), "");
}

}  // namespace
}  // namespace sg
