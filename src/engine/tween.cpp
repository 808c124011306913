#include "engine/tween.hpp"

#include <algorithm>

namespace sg {
namespace {

// Tolerance for rounding: a floating-point sum of steps can fall just short of the exact duration.
constexpr float time_slack = 1e-4F;

}  // namespace

void Tweens::move(std::string_view name, float& value, Motion motion) {
    std::erase_if(moves_, [&](const Move& running) { return running.value == &value; });
    value = motion.from;
    moves_.push_back({name, &value, motion, 0});
}

void Tweens::after(std::string_view name, float seconds, std::function<void()> then) {
    calls_.insert(std::ranges::upper_bound(calls_, seconds, {}, &Call::due),
                  {name, seconds, seconds, std::move(then)});
}

void Tweens::finish() {
    while (const std::vector<Call>* calls = next_calls()) advance(calls->front().due);
    for (Tweens* each : driven_) {
        for (const Move& running : each->moves_) *running.value = running.motion.to;
        each->moves_.clear();
    }
}

std::vector<TweenInfo> Tweens::inspect() const {
    const auto share = [](float elapsed, float seconds) { return seconds > 0 ? elapsed / seconds : 0; };
    std::vector<TweenInfo> all;
    all.reserve(size());
    for (const Move& running : moves_)
        all.push_back({running.name, share(running.elapsed, running.motion.seconds)});
    for (const Call& call : calls_) all.push_back({call.name, share(call.seconds - call.due, call.seconds)});
    return all;
}

// Time passes for all before any call runs, so a tween that a call starts does not lose its first step.
void Tweens::advance(float seconds) {
    for (Tweens* each : driven_) each->pass_time(seconds);
    // Remove each call from its list before running it, because it may add more calls.
    for (auto* calls = next_calls(); calls != nullptr && calls->front().due <= time_slack;
         calls = next_calls()) {
        const std::function<void()> then = std::move(calls->front().then);
        calls->erase(calls->begin());
        then();
    }
}

std::vector<Tweens::Call>* Tweens::next_calls() const {
    std::vector<Call>* next = nullptr;
    for (Tweens* each : driven_)
        if (!each->calls_.empty() && (next == nullptr || each->calls_.front().due < next->front().due))
            next = &each->calls_;
    return next;
}

void Tweens::pass_time(float seconds) {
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
}

}  // namespace sg
