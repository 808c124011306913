// Counts a hit up between the hands, one source at a time.
#pragma once

#include "scenes/gauntlet/fight/fight_art.hpp"

namespace sg::gauntlet {

// It keeps its own clock, not tweens, so that skipping it plays none of the sounds that are left.
class PayoutShow {
public:
    // `landed` is called once for each `start`, when the total is reached.
    PayoutShow(const RunContext& run, std::function<void()> landed) : run_(run), landed_(std::move(landed)) {}

    void start(const TurnReport& report);
    void finish();
    void hide() { steps_.clear(); }
    void step();

    bool counting() const { return counting_; }
    Jump jump() const;
    void draw(Canvas& canvas) const;

private:
    void sound_step() const;
    // Returns how long the current step lasts. Each is shorter than the one before.
    float step_length() const;
    void draw_source(Canvas& canvas, Vec2 at) const;

    const RunContext& run_;
    std::function<void()> landed_;
    std::vector<PayoutStep> steps_;
    Stake stake_ = Stake::Plain;
    int at_ = 0;
    float age_ = 0;  // seconds since the current step began
    bool big_ = false;
    bool counting_ = false;
};

}  // namespace sg::gauntlet
