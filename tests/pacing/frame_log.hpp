// Times the frames that a program shows, and prints one row of the table in docs/development.md.
#pragma once

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <vector>

namespace sg {

inline double now_in_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class FrameLog {
public:
    // Call after each frame is presented. One that is not `timed` only marks where the next begins.
    void note_shown(bool timed) {
        const Clocks now{now_in_seconds(), cpu_seconds(CLOCK_PROCESS_CPUTIME_ID),
                         cpu_seconds(CLOCK_THREAD_CPUTIME_ID)};
        if (timed) {
            gaps_.push_back(now.wall - last_.wall);
            thread_cpu_.push_back(now.thread - last_.thread);
            process_cpu_ += now.process - last_.process;
        }
        last_ = now;
    }

    void print() const {
        const auto frames = static_cast<double>(gaps_.size());
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("| %.1f | %.1f ms | %.2f ms | %.1f ms | %ld MB |\n",
                    frames / std::accumulate(gaps_.begin(), gaps_.end(), 0.0), 1000 * percentile_99(gaps_),
                    1000 * process_cpu_ / frames, 1000 * percentile_99(thread_cpu_), usage.ru_maxrss / 1024);
        std::fflush(stdout);
    }

private:
    struct Clocks {
        double wall = 0;
        double process = 0;
        double thread = 0;
    };

    static double cpu_seconds(clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    }
    static double percentile_99(std::vector<double> values) {
        std::ranges::sort(values);
        return values.at(values.size() * 99 / 100);
    }

    Clocks last_;
    std::vector<double> gaps_;
    std::vector<double> thread_cpu_;  // unlike the gaps, it does not grow much on a busy machine
    double process_cpu_ = 0;
};

}  // namespace sg
