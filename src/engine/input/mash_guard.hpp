// Keeps presses that were meant for the last screen from choosing something on this one.
#pragma once

#include <utility>

#include "engine/input/input.hpp"
#include "engine/tween.hpp"

namespace sg {

class MashGuard {
public:
    // The guard drops after this long without a press that it has swallowed.
    static constexpr float quiet_seconds = 0.5F;

    void raise() {
        seconds_left_ = quiet_seconds;
        mashed_throw_.reset();
    }
    bool raised() const { return seconds_left_ > 0; }
    void step() { seconds_left_ -= raised() ? step_seconds : 0; }

    // True if the input must be ignored. Moving the focus or typing is deliberate, and drops the guard.
    bool swallows(const Input& input, InputMode controls) {
        if (!raised() || !input.is_press()) return false;
        if (input.action <= Action::PageDown || input.action == Action::Type) seconds_left_ = 0;
        if (!may_be_mashed(input)) return false;
        // Someone who changes throw is playing the new fight, and must not be kept out of it.
        if (!input.choice || controls != InputMode::Play ||
            std::exchange(mashed_throw_, input.choice).value_or(*input.choice) == input.choice)
            seconds_left_ = quiet_seconds;
        return true;
    }

private:
    static bool may_be_mashed(const Input& input) {
        const Action action = input.action;
        if (action == Action::Confirm || action == Action::Click || input.choice) return true;
        // In a menu, these are the jobs of the three buttons that throw.
        return input.from.kind == Controller::Kind::Pad &&
               (action == Action::Back || action == Action::Erase || action == Action::Copy);
    }

    float seconds_left_ = 0;
    std::optional<int> mashed_throw_;
};

}  // namespace sg
