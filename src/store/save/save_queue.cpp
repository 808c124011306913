#include "store/save/save_queue.hpp"

namespace sg {

SaveQueue::SaveQueue(SaveFile file, Notices& notices)
    : keeper_(std::move(file)), notices_(notices), worker_([this] { work(); }) {}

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
        return [this, then, failure = keeper_.commit(change)] {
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

void SaveQueue::run_chore(Job step) {
    const std::scoped_lock lock(mutex_);
    chores_.push_back(std::move(step));
    changed_.notify_all();
}

void SaveQueue::poll() {
    std::unique_lock lock(mutex_);
    const std::vector<Reply> ready = std::exchange(replies_, {});
    lock.unlock();
    for (const Reply& reply : ready) reply();
}

void SaveQueue::settle() {
    settle_until([this] { return jobs_.empty(); });
}

void SaveQueue::settle_chores() {
    settle_until([this] { return jobs_.empty() && chores_.empty(); });
}

void SaveQueue::settle_until(const std::function<bool()>& idle) {
    std::unique_lock lock(mutex_);
    while (!idle() || !replies_.empty()) {
        changed_.wait(lock, idle);
        lock.unlock();
        poll();
        lock.lock();
    }
}

void SaveQueue::work() {
    const auto called = [this] { return closing_ || !jobs_.empty() || !chores_.empty(); };
    std::unique_lock lock(mutex_);
    while (!closing_ || !jobs_.empty()) {
        if (const std::optional<std::chrono::milliseconds> rest = keeper_.rest())
            changed_.wait_for(lock, *rest, called);
        else
            changed_.wait(lock, called);

        if (!jobs_.empty()) {
            take_turn(jobs_, lock);
        } else if (!chores_.empty()) {
            take_turn(chores_, lock);
        } else {
            lock.unlock();
            keeper_.tend();
            lock.lock();
            pass_on_notices();
        }
    }
    keeper_.close();
}

void SaveQueue::take_turn(std::deque<Job>& line, std::unique_lock<std::mutex>& lock) {
    const Job& job = line.front();  // adding to a deque moves nothing
    lock.unlock();
    Reply reply = attempt(job);
    lock.lock();
    pass_on_notices();
    if (reply || &line == &jobs_) line.pop_front();
    if (reply) replies_.push_back(std::move(reply));
    changed_.notify_all();
}

void SaveQueue::pass_on_notices() {
    for (const Notice& notice : keeper_.take_notices())
        replies_.emplace_back([this, notice] { notices_.push_back(notice); });
}

SaveQueue::Reply SaveQueue::attempt(const Job& job) {
    try {
        return job(keeper_.db());
    } catch (const std::exception& error) {
        if (keeper_.recover_from(error)) return attempt(job);
        return [this, cause = std::string(error.what())] {
            notices_.push_back({"notice.save_unreadable", {{"cause", cause}}});
        };
    }
}

void SaveQueue::report(const std::string& failure) {
    const bool was_behind = std::exchange(behind_, !failure.empty());
    if (behind_ && !was_behind) notices_.push_back({"notice.save_failed", {{"cause", failure}}});
    if (!behind_ && was_behind) notices_.push_back({"notice.save_caught_up"});
}

}  // namespace sg
