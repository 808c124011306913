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
#include "store/save_file.hpp"

namespace sg {

// Every `then`, and every notice, is delivered by `poll` on the caller's thread.
class SaveQueue {
public:
    using Change = std::function<void(Database&)>;
    using Reply = std::function<void()>;

    SaveQueue(SaveFile file, Notices& notices);
    // Finishes the work, and leaves a fresh backup.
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
    void run(std::function<Reply(Database&)> job);

    void poll();
    // Waits and polls until no work is left, including any that replies ask for.
    void settle();
    // Whether the save lacks changes that could not be written.
    bool behind() const { return behind_; }

private:
    using Job = std::function<Reply(Database&)>;

    void work();
    Reply attempt(const Job& job);
    // Returns the cause of a failure, or nothing.
    std::string commit_backlog();
    void report(const std::string& failure);

    // The worker's alone while it runs.
    SaveFile file_;
    std::vector<Change> backlog_;
    int commits_since_backup_ = 0;

    Notices& notices_;
    bool behind_ = false;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;  // the front one stays until it is done
    std::vector<Reply> replies_;
    bool closing_ = false;
    std::thread worker_;
};

}  // namespace sg
