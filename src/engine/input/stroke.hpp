// Tells what one finger is doing between touching the screen and leaving it.
#pragma once

#include <cmath>
#include <cstdint>
#include <utility>

#include "engine/tween.hpp"

namespace sg {

class Stroke {
public:
    // Every stroke starts as a tap, and changes its kind at most once.
    enum class Kind : std::uint8_t { Tap, Hold, Sideways, Upright };

    static constexpr float hold_seconds = 0.4F;

    // A finger that stays within `slop` of its start has not moved.
    Stroke(Vec2 start, float slop) : start_(start), at_(start), slop_(slop) {}

    // Returns how far the finger has moved since the last call.
    Vec2 move_to(Vec2 at) {
        const Vec2 way = at - start_;
        if (kind_ == Kind::Tap && std::hypot(way.x, way.y) > slop_)
            kind_ = std::abs(way.x) > std::abs(way.y) ? Kind::Sideways : Kind::Upright;
        return kind_ == Kind::Tap ? Vec2{} : at - std::exchange(at_, at);
    }
    // Returns true at the step in which the stroke becomes a hold.
    bool step() {
        seconds_ += step_seconds;
        if (kind_ != Kind::Tap || seconds_ < hold_seconds) return false;
        kind_ = Kind::Hold;
        return true;
    }

    Kind kind() const { return kind_; }
    Vec2 start() const { return start_; }
    Vec2 at() const { return at_; }

private:
    Vec2 start_;
    Vec2 at_;
    float slop_;
    float seconds_ = 0;
    Kind kind_ = Kind::Tap;
};

}  // namespace sg
