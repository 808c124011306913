// Two threads that rasterise art, so that no frame has to. Without threads, each frame does a little.
#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "platform/render/picture.hpp"

namespace sg {

struct RasterJob {
    std::packaged_task<Picture()> task;
    bool started = false;  // guarded by the threads' mutex
};

class RasterThreads {
public:
    explicit RasterThreads(bool threaded) : threaded_(threaded) {}

    // Adding a job again as urgent moves it ahead. A job that is destroyed before it starts never runs.
    void add(const std::shared_ptr<RasterJob>& job, bool urgent);
    // These two do nothing if there are threads. The first runs the job, unless it has run. The second runs
    // one job, and then urgent ones until the deadline.
    void help_with(RasterJob& job) const;
    void help_until(std::chrono::steady_clock::time_point deadline);

private:
    void work(const std::stop_token& stop, bool only_urgent);
    // Takes the next job off the queues. Returns null if that one was cancelled or has started.
    std::shared_ptr<RasterJob> claim_next();

    bool threaded_;
    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<std::weak_ptr<RasterJob>> urgent_;
    std::deque<std::weak_ptr<RasterJob>> ahead_;
    std::vector<std::jthread> threads_;  // declared last, so that they stop first
};

}  // namespace sg
