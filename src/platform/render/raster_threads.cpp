#include "platform/render/raster_threads.hpp"

namespace sg {

void RasterThreads::add(const std::shared_ptr<RasterJob>& job, bool urgent) {
    // One thread takes only urgent jobs, so that an icon never waits behind a preloaded backdrop.
    if (threaded_ && threads_.empty())
        for (const bool only_urgent : {true, false})
            threads_.emplace_back([=, this](const std::stop_token& stop) { work(stop, only_urgent); });
    {
        const std::scoped_lock lock(mutex_);
        (urgent ? urgent_ : ahead_).push_back(job);
    }
    added_.notify_all();
}

void RasterThreads::help_with(RasterJob& job) const {
    if (!threaded_ && !std::exchange(job.started, true)) job.task();
}

void RasterThreads::help_until(std::chrono::steady_clock::time_point deadline) {
    while (!threaded_ && !(urgent_.empty() && ahead_.empty())) {
        const std::shared_ptr<RasterJob> job = claim_next();
        if (!job) continue;
        job->task();
        if (urgent_.empty() || std::chrono::steady_clock::now() >= deadline) return;
    }
}

std::shared_ptr<RasterJob> RasterThreads::claim_next() {
    auto& queue = urgent_.empty() ? ahead_ : urgent_;
    const std::shared_ptr<RasterJob> job = queue.front().lock();
    queue.pop_front();
    return job && !std::exchange(job->started, true) ? job : nullptr;
}

void RasterThreads::work(const std::stop_token& stop, bool only_urgent) {
    std::unique_lock lock(mutex_);
    const auto has_work = [&] { return !urgent_.empty() || (!only_urgent && !ahead_.empty()); };
    while (added_.wait(lock, stop, has_work) && !stop.stop_requested()) {
        const std::shared_ptr<RasterJob> job = claim_next();
        if (!job) continue;
        lock.unlock();
        job->task();
        lock.lock();
    }
}

}  // namespace sg
