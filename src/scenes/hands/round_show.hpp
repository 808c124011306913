// The two hands, and the choreography of a round: pump, snap open, strike.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>

#include "core/duel/rule_set.hpp"
#include "scenes/screen.hpp"

namespace sg {

// Starts on the press, but opens the hands only when it is told that the round is saved.
class RoundShow {
public:
    // Moments that the rest of the screen keeps time with.
    struct Cues {
        std::function<void()> pump;

        std::function<void()> finish;
    };

    struct Arena {
        Vec2 meeting_point{stage.w / 2, 392};
        float scale = 1;
    };

    struct Result {
        Exchange throws;
        Outcome outcome = Outcome::Draw;
        std::function<void()> impact;
    };

    RoundShow(const Context& context, Tweens& tweens, Arena arena, Cues cues);

    // With no rules, the classic ones.
    void reset(SharedRules rules = {});
    // Leaves the hands open, as an earlier round left them.
    void rest_on(Exchange throws) { shown_ = throws; }
    // Closes them again, to show that another throw is wanted.
    void clench();
    void add_throw() { throws_waiting_ += 1; }
    void add_result(Result result) { results_.push_back(std::move(result)); }
    // Pumps at a pace that a real hand can follow, for a throw that is yet to be made or called off.
    void count_in(float seconds_a_beat);
    void call_off();
    bool awaiting_result() const { return phase_ == Phase::AwaitingSave; }
    // The sound, rumble, shake and sparks of an impact. A win sounds higher for each win of the streak.
    void feel(Outcome outcome, int streak, Entities& entities);
    // Jumps as far ahead as the save allows.
    void skip();

    void step();
    // Whether a round has been saved that the hands have yet to show.
    bool hides_a_result() const { return !results_.empty(); }
    bool idle() const { return phase_ == Phase::Idle && throws_waiting_ == 0; }
    // `opponent` is whose cuff the right hand wears, if anyone's.
    void draw(Canvas& canvas, std::string_view opponent) const;

private:
    enum class Phase : std::uint8_t { Idle, Pumping, AwaitingSave, Revealing };

    void pump(float delay, float seconds_a_beat);
    void beat(int number, float seconds);
    void reveal();
    void strike(const Result& result);
    void play(Sound effect) const;
    void draw_side(Canvas& canvas, Side side, std::string_view opponent) const;
    void make_art_ready(Canvas& canvas, std::string_view opponent) const;

    const Context& context_;
    Tweens& tweens_;
    Arena arena_;
    SharedRules rules_;
    Cues cues_;
    Phase phase_ = Phase::Idle;
    int throws_waiting_ = 0;
    std::deque<Result> results_;
    bool skipping_ = false;
    bool counted_in_ = false;

    std::optional<Exchange> shown_;  // none while both are fists
    Outcome outcome_ = Outcome::Draw;
    int beat_ = -1;
    float shake_ = 0;
    float swing_ = 0;
    float snap_ = 0;
    float lunge_ = 0;
    float knock_ = 0;
    float flash_ = 0;
    float seconds_ = 0;
};

}  // namespace sg
