// Does a visit's disk work in order, away from the game's logic: on a thread, or a little in each frame.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "store/save/save.hpp"
#include "store/save/shared_storage.hpp"

namespace sg {

// Every reply and notice is delivered by `poll`, on the caller's thread, in the order that the work was asked
// for.
class SaveQueue {
public:
    using Reply = std::function<void()>;
    using Job = std::function<Reply()>;

    // Long work, done in short steps whenever nothing else is waiting.
    struct BackgroundJob {
        // Returns a reply once the work is done, and an empty one until then.
        std::function<Reply(Database&)> step;
        std::function<void(const Failure&)> on_failure;  // if empty, the player gets a notice
        bool finish_before_quitting = false;
    };

    SaveQueue(Save save, Notices& notices);
    // Finishes the work, and tries once more to write what the disk has refused.
    ~SaveQueue();

    // Until this is called, `poll` does the work itself, and nothing here waits or needs a thread.
    void start_thread();
    // In place of a thread: does the work inside the storage's transactions, and replies once it is stored.
    // From then on the queue may be destroyed only while it is idle, and `settle` must not be called.
    void use_storage(SharedStorage& storage);

    // `then` follows the commit. If no file can take the change it still follows, and the change is retried.
    void write(Change change, Reply then = {});
    // `query` sees every earlier write. If it fails, the player is told and `then` is not called.
    template <class Query, class Then>
    void read(Query query, Then then) {
        run([this, query = std::move(query), then = std::move(then)] {
            Reply reply;
            save_.read([&](Database& db) { reply = [then, answer = query(db)] { then(answer); }; });
            return reply;
        });
    }
    // For disk work outside the save, such as the settings file.
    void run(Job job);
    void run_in_background(BackgroundJob job);

    // Call once a frame.
    void poll();
    // Polls until all work is done, including any that replies ask for. With a thread, it blocks.
    void settle();
    bool idle() const;

    // Set for as long as the player should be warned.
    const std::optional<SaveTrouble>& trouble() const { return trouble_; }

private:
    void work();
    void do_a_frame_of_work();
    void begin_transaction();
    void do_next(std::unique_lock<std::mutex>& lock);
    void write_again();
    void report(std::optional<SaveTrouble> trouble, const Notices& notices);
    bool has_work() const { return !jobs_.empty() || !background_.empty(); }

    Save save_;  // only the thread touches it, once there is one
    Notices& notices_;
    std::optional<SaveTrouble> trouble_;
    SharedStorage* storage_ = nullptr;
    bool in_transaction_ = false;
    std::optional<Failure> storage_failure_;  // of the last transaction
    bool retry_wanted_ = false;
    std::chrono::steady_clock::time_point next_retry_;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    // The front job of each stays in place until it is done.
    std::deque<Job> jobs_;
    std::deque<BackgroundJob> background_;
    std::vector<Reply> replies_;
    bool quitting_ = false;
    std::thread thread_;
};

}  // namespace sg
