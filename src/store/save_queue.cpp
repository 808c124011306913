#include "store/save_queue.hpp"

#include "store/write_lock.hpp"

namespace sg {
namespace {

constexpr int commits_between_backups = 200;

}  // namespace

SaveQueue::SaveQueue(SaveFile file, Notices& notices)
    : file_(std::move(file)), notices_(notices), worker_([this] { work(); }) {}

SaveQueue::~SaveQueue() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    worker_.join();
}

void SaveQueue::write(Change change, Reply then) {
    run([this, change = std::move(change), then = std::move(then)](Database&) -> Reply {
        backlog_.push_back(change);
        return [this, then, failure = commit_backlog()] {
            report(failure);
            if (then) then();
        };
    });
}

void SaveQueue::run(Job job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

void SaveQueue::poll() {
    std::unique_lock lock(mutex_);
    const std::vector<Reply> ready = std::exchange(replies_, {});
    lock.unlock();
    for (const Reply& reply : ready) reply();
}

void SaveQueue::settle() {
    std::unique_lock lock(mutex_);
    while (!jobs_.empty() || !replies_.empty()) {
        changed_.wait(lock, [&] { return jobs_.empty(); });
        lock.unlock();
        poll();
        lock.lock();
    }
}

void SaveQueue::work() {
    file_.back_up();
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) break;
        const Job job = jobs_.front();
        lock.unlock();
        Reply reply = attempt(job);
        if (commits_since_backup_ >= commits_between_backups) {
            file_.back_up();
            commits_since_backup_ = 0;
        }
        lock.lock();
        if (reply) replies_.push_back(std::move(reply));
        jobs_.pop_front();
        changed_.notify_all();
    }
    if (!backlog_.empty()) commit_backlog();
    if (commits_since_backup_ > 0) file_.back_up();
}

SaveQueue::Reply SaveQueue::attempt(const Job& job) {
    try {
        return job(file_.db());
    } catch (const std::exception& error) {
        return [this, cause = std::string(error.what())] {
            notices_.push_back({"notice.save_unreadable", {{"cause", cause}}});
        };
    }
}

std::string SaveQueue::commit_backlog() {
    try {
        with_write_lock(file_.db(), [&] {
            for (const Change& change : backlog_) change(file_.db());
        });
    } catch (const std::exception& error) {
        return error.what();
    }
    backlog_.clear();
    commits_since_backup_ += 1;
    return {};
}

void SaveQueue::report(const std::string& failure) {
    const bool was_behind = std::exchange(behind_, !failure.empty());
    if (behind_ && !was_behind) notices_.push_back({"notice.save_failed", {{"cause", failure}}});
    if (!behind_ && was_behind) notices_.push_back({"notice.save_caught_up"});
}

}  // namespace sg
