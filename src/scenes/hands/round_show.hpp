// The two hands and the animation of a round: pump, open, strike.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"
#include "scenes/screen.hpp"

namespace sg {

// The animation starts on the press, but the hands open only after `add_result`, when the round is saved.
class RoundShow final : public Actor {
public:
    // Called when the pumping starts and when the round's animation ends.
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

    RoundShow(const Context& context, Scene& scene, Arena arena, Cues cues);

    std::string_view name() const override { return "hands"; }
    Rect bounds(const Look& look) const override;

    // Null means the classic rules.
    void reset(SharedRules rules = {});
    // Draws this picture over the player's hand, if it exists.
    void wear_cuff(std::string art) { cuff_ = std::move(art); }
    // Gives that side a person's hand in this colour.
    void wear_glove(Side side, std::optional<Color> color) { gloves_[static_cast<int>(side)] = color; }
    // Leaves the hands open, as an earlier round left them.
    void rest_on(Exchange throws) { shown_ = throws; }
    // Closes the hands, to show that another throw is wanted.
    void close_hands();
    // Hides the "VS" between the hands, so that the scene can draw something else there.
    void clear_centre(bool clear) { centre_clear_ = clear; }
    // True while both hands are fists at rest.
    bool at_rest() const { return phase_ == Phase::Idle && !shown_; }
    void add_throw() { throws_waiting_ += 1; }
    void add_result(Result result) { results_.push_back(std::move(result)); }
    // Pumps slowly enough for a real hand to follow. The throw is made or cancelled afterwards.
    void count_in(float seconds_a_beat);
    void cancel_count();
    bool awaiting_result() const { return phase_ == Phase::AwaitingSave; }
    // The sound, rumble, shake and sparks of an impact. A win sounds higher for each win of the streak.
    void play_impact(Outcome outcome, int streak);
    // Skips the whole scene's animation, but never reveals a round that is not saved.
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
    Transform shaken() const { return {.offset = direction(shake_ * 60) * (9 * shake_)}; }
    Throw pose_of(Side side) const;
    Outcome outcome_for(Side side) const;
    // How far the fists are lifted, 0 to 1.
    float raised(const Look& look) const;
    Rect hand_area(Side side, const Look& look) const;
    void draw_side(Canvas& canvas, Side side, std::string_view opponent) const;
    void preload_art(Canvas& canvas, std::string_view opponent) const;

    const Context& context_;
    Scene& scene_;
    Arena arena_;
    SharedRules rules_;
    Cues cues_;
    std::string cuff_;
    std::array<std::optional<Color>, 2> gloves_;
    Phase phase_ = Phase::Idle;
    int throws_waiting_ = 0;
    std::deque<Result> results_;
    bool skipping_ = false;
    bool counted_in_ = false;
    bool centre_clear_ = false;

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
