// Pause, single steps and slow motion for the scene.
#pragma once

#include <algorithm>
#include <utility>

namespace sg {

class TimeControl {
public:
    bool paused = false;
    int speed_percent = 100;

    // Pauses, and lets through the two steps of one frame at 60 Hz.
    void step_one_frame() {
        paused = true;
        steps_owed_ += 2;
    }

    // Call once for each step of real time. Returns whether the scene takes that step.
    bool lets_step() {
        if (paused) return std::exchange(steps_owed_, std::max(0, steps_owed_ - 1)) > 0;
        percent_owed_ += speed_percent;
        if (percent_owed_ < 100) return false;
        percent_owed_ -= 100;
        return true;
    }

private:
    int steps_owed_ = 0;
    int percent_owed_ = 0;
};

}  // namespace sg
