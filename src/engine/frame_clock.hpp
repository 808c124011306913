// Turns real time into fixed steps, and says how long to sleep between frames.
#pragma once

#include <algorithm>

#include "engine/tween.hpp"

namespace sg {

class FrameClock {
public:
    // Adds `seconds` and returns how many steps to run. A long stall is skipped, not fast-forwarded.
    int steps_after(double seconds) {
        owed_ += std::min(seconds, longest_frame);
        const int steps = static_cast<int>(owed_ / step_seconds + 1e-3);
        owed_ -= steps * static_cast<double>(step_seconds);
        return steps;
    }

    // Returns how long to sleep to cap the frame rate. After a late frame, it catches up by at most one
    // period.
    double rest_at(double now, double period) {
        next_frame_ = std::max(next_frame_ + period, now - period);
        return std::max(0.0, next_frame_ - now);
    }

private:
    static constexpr double longest_frame = 0.25;
    double owed_ = 0;
    double next_frame_ = 0;
};

}  // namespace sg
