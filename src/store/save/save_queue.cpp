#include "store/save/save_queue.hpp"

#include "store/files/file_error.hpp"

namespace sg {
namespace {

constexpr std::chrono::seconds retry_period{1};

}  // namespace

SaveQueue::SaveQueue(Save save, Notices& notices) : save_(std::move(save)), notices_(notices) {
    report(save_.trouble(), save_.take_notices());
}

SaveQueue::~SaveQueue() {
    std::unique_lock lock(mutex_);
    quitting_ = true;
    changed_.notify_all();
    lock.unlock();
    if (thread_.joinable()) thread_.join();

    write_again();
    lock.lock();
    std::erase_if(background_, [](const BackgroundJob& job) { return !job.finish_before_quitting; });
    while (has_work()) do_next(lock);
}

void SaveQueue::start_thread() {
    thread_ = std::thread([this] { work(); });
}

void SaveQueue::use_storage(SharedStorage& storage) {
    storage_ = &storage;
    write_again();  // shows at once whether the storage works
}

void SaveQueue::write(Change change, Reply then) {
    run([this, change = std::move(change)] {
        save_.write(change);
        return Reply();
    });
    // A job of its own, so that the move is revealed even if the write throws.
    if (then) run([then = std::move(then)] { return then; });
}

void SaveQueue::write_again() {
    run([this] {
        save_.synchronise();
        return Reply();
    });
}

void SaveQueue::run(Job job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

void SaveQueue::run_in_background(BackgroundJob job) {
    const std::scoped_lock lock(mutex_);
    background_.push_back(std::move(job));
    changed_.notify_all();
}

void SaveQueue::poll() {
    if (const auto now = std::chrono::steady_clock::now(); retry_wanted_ && now >= next_retry_ && idle()) {
        next_retry_ = now + retry_period;
        write_again();
    }

    if (in_transaction_) return;
    if (!thread_.joinable() && storage_ == nullptr) do_a_frame_of_work();
    std::unique_lock lock(mutex_);
    const std::vector<Reply> ready = std::exchange(replies_, {});
    lock.unlock();
    for (const Reply& reply : ready) reply();
    if (storage_ != nullptr && has_work()) begin_transaction();
}

void SaveQueue::do_a_frame_of_work() {
    std::unique_lock lock(mutex_);
    while (!jobs_.empty()) do_next(lock);
    if (has_work()) do_next(lock);
}

void SaveQueue::begin_transaction() {
    in_transaction_ = true;
    storage_->transact([this] { do_a_frame_of_work(); },
                       [this](const std::optional<Failure>& failure) {
                           in_transaction_ = false;
                           storage_failure_ = failure;
                       });
}

void SaveQueue::settle() {
    while (!idle()) {
        std::unique_lock lock(mutex_);
        if (thread_.joinable()) changed_.wait(lock, [this] { return !has_work(); });
        lock.unlock();
        poll();
    }
}

bool SaveQueue::idle() const {
    const std::scoped_lock lock(mutex_);
    return !has_work() && replies_.empty();
}

void SaveQueue::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return quitting_ || has_work(); });
        if (quitting_) return;
        do_next(lock);
    }
}

void SaveQueue::do_next(std::unique_lock<std::mutex>& lock) {
    // Adding to a deque moves none of its elements, so these stay valid while the lock is released.
    const Job* job = jobs_.empty() ? nullptr : &jobs_.front();
    const BackgroundJob* background = job != nullptr ? nullptr : &background_.front();
    lock.unlock();
    Reply reply;
    try {
        if (job != nullptr)
            reply = (*job)();
        else
            save_.read([&](Database& db) { reply = background->step(db); });
    } catch (const std::exception& error) {
        const Failure failure = failure_of(error);
        reply = [this, failure] { notices_.push_back({"notice.save_unreadable", {}, failure}); };
        if (background != nullptr && background->on_failure)
            reply = [tell = background->on_failure, failure] { tell(failure); };
    }

    lock.lock();
    if (job != nullptr)
        jobs_.pop_front();
    else if (reply)
        background_.pop_front();
    replies_.emplace_back(
        [this, trouble = save_.trouble(), notices = save_.take_notices()] { report(trouble, notices); });
    if (reply) replies_.push_back(std::move(reply));
    changed_.notify_all();
}

void SaveQueue::report(std::optional<SaveTrouble> trouble, const Notices& notices) {
    if (!trouble && storage_failure_) trouble = {*storage_failure_};
    notices_.insert(notices_.end(), notices.begin(), notices.end());
    retry_wanted_ = trouble && trouble->failure.cause != Cause::NewerVersion;
    // A viewer that has the main file open is no news while the backup takes the moves.
    const bool harmless = trouble && trouble->failure.cause == Cause::Busy && trouble->backup_has_all;
    const std::optional<SaveTrouble> before = std::exchange(trouble_, harmless ? std::nullopt : trouble);
    if (before && !trouble_) notices_.push_back({"notice.save_caught_up"});
    if (!trouble_ || (before && before->backup_has_all == trouble_->backup_has_all)) return;
    notices_.push_back(
        {trouble_->backup_has_all ? "notice.save_backup_only" : "notice.save_failed", {}, trouble_->failure});
}

}  // namespace sg
