// An effect that runs for a fixed time.
#pragma once

#include "engine/entity.hpp"

namespace sg::gauntlet {

class TimedEffect : public Transient {
public:
    explicit TimedEffect(float seconds) {
        tweens().move("age", age_, {.seconds = seconds, .curve = ease::linear});
    }

protected:
    // From 0 to 1.
    float age() const { return age_; }
    float fading() const { return 1 - ease::in(age_); }

private:
    float age_ = 0;
};

}  // namespace sg::gauntlet
