#include "engine/tween.hpp"

#include <algorithm>

namespace sg {
namespace {

// Tolerance for rounding: a floating-point sum of steps can fall just short of the exact duration.
constexpr float time_slack = 1e-4F;

}  // namespace

void Tweens::move(float& value, Motion motion) {
    std::erase_if(moves_, [&](const Move& running) { return running.value == &value; });
    value = motion.from;
    moves_.push_back({&value, motion, 0});
}

void Tweens::after(float seconds, std::function<void()> then) {
    calls_.insert(std::ranges::upper_bound(calls_, seconds, {}, &Call::due), {seconds, std::move(then)});
}

void Tweens::step() {
    advance(step_seconds);
}

void Tweens::finish() {
    while (!calls_.empty()) advance(calls_.front().due);
    for (const Move& running : moves_) *running.value = running.motion.to;
    moves_.clear();
}

void Tweens::advance(float seconds) {
    const auto done = [](const Move& running) {
        return running.elapsed + time_slack >= running.motion.seconds;
    };
    for (Move& running : moves_) {
        running.elapsed += seconds;
        const Motion& motion = running.motion;
        *running.value =
            done(running) ? motion.to
                          : std::lerp(motion.from, motion.to, motion.curve(running.elapsed / motion.seconds));
    }
    std::erase_if(moves_, done);

    for (Call& call : calls_) call.due -= seconds;
    // Remove each call from the list before running it, because it may add more calls.
    while (!calls_.empty() && calls_.front().due <= time_slack) {
        const std::function<void()> then = std::move(calls_.front().then);
        calls_.erase(calls_.begin());
        then();
    }
}

}  // namespace sg
