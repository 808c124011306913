// The two hands, and the choreography of a round: pump, snap open, strike.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>

#include "scenes/screen.hpp"

namespace sg {

// Starts on the press, but opens the hands only when it is told that the round is saved.
class RoundShow {
public:
    // Moments that the rest of the screen keeps time with.
    struct Cues {
        std::function<void()> pump;
        std::function<void(const RoundSaved&)> impact;
        std::function<void()> finish;
    };

    static constexpr Vec2 meeting_point{stage.w / 2, 392};

    RoundShow(const Context& context, Tweens& tweens, Cues cues);

    void reset();
    void add_throw() { throws_waiting_ += 1; }
    void add_result(const RoundSaved& saved) { results_.push_back(saved); }
    // Jumps as far ahead as the save allows.
    void skip();

    void step();
    bool idle() const { return phase_ == Phase::Idle && throws_waiting_ == 0; }
    void draw(Canvas& canvas) const;

private:
    enum class Phase : std::uint8_t { Idle, Pumping, AwaitingSave, Revealing };

    void pump(float delay);
    void beat(int number);
    void reveal();
    void strike(const RoundSaved& saved);
    void play(std::string_view effect) const;
    void draw_side(Canvas& canvas, Side side) const;
    void make_art_ready(Canvas& canvas) const;

    const Context& context_;
    Tweens& tweens_;
    Cues cues_;
    Phase phase_ = Phase::Idle;
    int throws_waiting_ = 0;
    std::deque<RoundSaved> results_;
    bool skipping_ = false;

    std::optional<Exchange> shown_;  // none while both are fists
    int beat_ = -1;
    float swing_ = 0;
    float snap_ = 0;
    float lunge_ = 0;
    float knock_ = 0;
    float flash_ = 0;
    float seconds_ = 0;
};

}  // namespace sg
