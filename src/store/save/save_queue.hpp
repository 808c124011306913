// Does all disk work in order on a thread of its own, so that a slow disk stalls no frame.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "core/notice.hpp"
#include "store/save/save_keeper.hpp"

namespace sg {

// Every `then`, and every notice, is delivered by `poll` on the caller's thread.
class SaveQueue {
public:
    using Change = SaveKeeper::Change;
    using Reply = std::function<void()>;
    using Job = std::function<Reply(Database&)>;

    SaveQueue(SaveFile file, Notices& notices);
    // Finishes the work, but for chores, and closes the keeper.
    ~SaveQueue();

    // `then` follows the commit, or its failure: play goes on, and the change is retried with the next.
    void write(Change change, Reply then = {});

    // A read that fails gives a notice and no reply.
    template <class Query, class Then>
    void read(Query query, Then then) {
        run([query = std::move(query), then = std::move(then)](Database& db) -> Reply {
            return [then, answer = query(db)] { then(answer); };
        });
    }

    // Any other disk work; it returns its own reply.
    void run(Job job);
    // Long work in short steps: `step` is called whenever no job waits, until it returns a reply.
    void run_chore(Job step);

    void poll();
    // Waits and polls until no job is left, including any that replies ask for.
    void settle();
    // The same for chores too.
    void settle_chores();
    // Whether the save lacks changes that could not be written.
    bool behind() const { return behind_; }

private:
    void work();
    // Runs the front one with the lock let go.
    void take_turn(std::deque<Job>& line, std::unique_lock<std::mutex>& lock);
    void pass_on_notices();
    Reply attempt(const Job& job);
    void report(const std::string& failure);
    void settle_until(const std::function<bool()>& idle);

    SaveKeeper keeper_;  // the worker's alone while it runs

    Notices& notices_;
    bool behind_ = false;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;  // the front one stays until it is done
    std::deque<Job> chores_;
    std::vector<Reply> replies_;
    bool closing_ = false;
    std::thread worker_;
};

}  // namespace sg
