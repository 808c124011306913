// Animated values: tweens for fixed animations, and glides for following a moving target.
#pragma once

#include <cmath>
#include <functional>
#include <string_view>
#include <vector>

namespace sg {

// The fixed time step of game logic, independent of the frame rate.
inline constexpr float step_seconds = 1.0F / 120;

namespace ease {

constexpr float linear(float t) {
    return t;
}
constexpr float in(float t) {
    return t * t * t;
}
constexpr float out(float t) {
    return 1 - in(1 - t);
}
constexpr float in_out(float t) {
    return t * t * (3 - 2 * t);
}
// Goes a little past the end and settles back.
constexpr float overshoot(float t) {
    return 1 + 2.7F * in(t - 1) + 1.7F * (t - 1) * (t - 1);
}

}  // namespace ease

struct Motion {
    float from = 0;
    float to = 1;
    float seconds = 0;
    float (*curve)(float) = ease::out;
};

struct TweenInfo {
    std::string_view name;
    float progress;  // 0 to 1
};

// Holds pointers to the values it animates, so keep it in the same object as them, and never move that
// object.
class Tweens {
public:
    Tweens() = default;
    Tweens(const Tweens&) = delete;

    // Replaces any tween that is moving the same value. Names are for the Debug tab, and must be literals.
    void move(std::string_view name, float& value, Motion motion);
    void after(std::string_view name, float seconds, std::function<void()> then);
    // From now on, `step` and `finish` drive `other` too, on the same clock.
    void drive(Tweens& other) { driven_.push_back(&other); }

    void step() { advance(step_seconds); }
    // Jumps to the end, and runs the pending calls in order.
    void finish();
    int size() const { return static_cast<int>(moves_.size() + calls_.size()); }
    // Its own moves, then its own pending calls.
    std::vector<TweenInfo> inspect() const;

private:
    struct Move {
        std::string_view name;
        float* value;
        Motion motion;
        float elapsed;
    };
    struct Call {
        std::string_view name;
        float seconds;
        float due;
        std::function<void()> then;
    };

    void advance(float seconds);
    void pass_time(float seconds);
    // The list whose first call is due soonest. Null if no call is pending.
    std::vector<Call>* next_calls() const;

    std::vector<Tweens*> driven_{this};
    std::vector<Move> moves_;
    std::vector<Call> calls_;  // soonest first
};

// Moves a fixed fraction of the way to its target each step, so the target may change at any time.
class Glide {
public:
    explicit Glide(float value = 0, float rate = 18) : value_(value), rate_(rate) {}

    void step_toward(float target) {
        value_ =
            std::abs(target - value_) < 0.002F ? target : std::lerp(value_, target, rate_ * step_seconds);
    }
    void jump_to(float value) { value_ = value; }
    float value() const { return value_; }

private:
    float value_;
    float rate_;
};

}  // namespace sg
