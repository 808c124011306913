#include "scenes/hands/round_show.hpp"

#include <numbers>

#include "scenes/hands/duel_art.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

constexpr int pump_beats = 3;
constexpr float beat_seconds = 0.18F;
constexpr float snap_seconds = 0.1F;
constexpr float lunge_seconds = 0.09F;
constexpr float hit_stop_seconds = 0.07F;
constexpr float settle_seconds = 0.5F;
// If the next throw comes early, the last round's hands stay visible for this long.
constexpr float glimpse_seconds = 0.16F;

constexpr float hand_width = 440;
constexpr float hand_height = 330;
constexpr float hands_apart = 322;
constexpr float pump_height = 64;
constexpr float pump_degrees = 12;

// A fist is shorter than an open hand, and has further to go.
float extra_reach(Throw pose) {
    return pose == Throw::Rock ? 55 : 0;
}

}  // namespace

RoundShow::RoundShow(const Context& context, Tweens& tweens, Arena arena, Cues cues)
    : context_(context), tweens_(tweens), arena_(arena), cues_(std::move(cues)) {}

void RoundShow::reset(SharedRules rules) {
    rules_ = std::move(rules);
    results_.clear();
    throws_waiting_ = 0;
    skip();
    phase_ = Phase::Idle;
    shown_.reset();
    knock_ = 0;
}

void RoundShow::close_hands() {
    constexpr float seconds = 0.25F;
    if (!shown_) return;
    tweens_.move(knock_, {.from = knock_, .to = 0, .seconds = seconds});
    tweens_.after(seconds, [this] { shown_.reset(); });
}

void RoundShow::skip() {
    skipping_ = true;
    tweens_.finish();
    if (phase_ == Phase::AwaitingSave && !results_.empty()) reveal();
    tweens_.finish();
    skipping_ = false;
}

void RoundShow::step() {
    seconds_ += step_seconds;
    if (phase_ == Phase::AwaitingSave && !results_.empty()) reveal();
    if (throws_waiting_ == 0) return;
    const bool unseen = phase_ == Phase::Pumping || phase_ == Phase::AwaitingSave || snap_ > 0;
    skip();
    if (phase_ == Phase::Idle) pump(unseen ? glimpse_seconds : 0, beat_seconds);
}

void RoundShow::count_in(float seconds_a_beat) {
    add_throw();
    pump(0, seconds_a_beat);
    counted_in_ = true;
}

void RoundShow::cancel_count() {
    skip();
    phase_ = Phase::Idle;
}

void RoundShow::pump(float delay, float seconds_a_beat) {
    throws_waiting_ -= 1;
    phase_ = Phase::Pumping;
    counted_in_ = false;
    if (delay == 0) cues_.pump();
    for (int number = 0; number < pump_beats; ++number)
        tweens_.after(delay + real(number) * seconds_a_beat, [=, this] { beat(number, seconds_a_beat); });
    tweens_.after(delay + pump_beats * seconds_a_beat, [this] {
        beat_ = -1;
        phase_ = Phase::AwaitingSave;
    });
}

void RoundShow::beat(int number, float seconds) {
    shown_.reset();
    knock_ = 0;
    beat_ = number;
    play(Sound::Pump);
    tweens_.move(swing_, {.seconds = seconds, .curve = ease::linear});
}

void RoundShow::reveal() {
    const Result result = results_.front();
    results_.pop_front();
    phase_ = Phase::Revealing;
    shown_ = result.throws;
    outcome_ = result.outcome;
    play(Sound::Reveal);
    tweens_.move(snap_, {.from = 1, .to = 0, .seconds = snap_seconds});
    tweens_.after(snap_seconds,
                  [this] { tweens_.move(lunge_, {.seconds = lunge_seconds, .curve = ease::in}); });
    tweens_.after(snap_seconds + lunge_seconds, [this, result] { strike(result); });
}

void RoundShow::play_impact(Outcome outcome, int streak, Entities& entities) {
    constexpr std::array streak_semitones{0, 2, 4, 5, 7, 9, 11, 12};
    const int climb =
        outcome == Outcome::Win ? std::clamp(streak, 1, static_cast<int>(streak_semitones.size())) - 1 : 0;
    context_.audio.play_pitched(std::array{Sound::Win, Sound::Loss, Sound::Draw}[index_of(outcome)],
                                streak_semitones[climb]);
    const float force = std::array{0.6F, 1.0F, 0.3F}[index_of(outcome)];
    context_.haptics.rumble(force, 0.18F);
    if (context_.settings.shake_and_flash)
        tweens_.move(shake_, {.from = force, .to = 0, .seconds = 0.3F, .curve = ease::linear});
    const Color color = std::array{theme::gold, theme::machine, theme::draw}[index_of(outcome)];
    burst_sparks(entities, context_.cosmetic, arena_.meeting_point, color,
                 outcome == Outcome::Draw ? 12 : 28 + 4 * climb);
}

void RoundShow::strike(const Result& result) {
    play(Sound::Hit);
    if (context_.settings.shake_and_flash) tweens_.move(flash_, {.from = 1, .to = 0, .seconds = 0.3F});
    result.impact();
    tweens_.after(hit_stop_seconds, [this] {
        tweens_.move(lunge_, {.from = 1, .to = 0, .seconds = 0.4F});
        tweens_.move(knock_, {.seconds = 0.3F, .curve = ease::overshoot});
    });
    tweens_.after(hit_stop_seconds + settle_seconds, [this] {
        phase_ = Phase::Idle;
        cues_.finish();
    });
}

void RoundShow::play(Sound effect) const {
    if (!skipping_) context_.audio.play(effect);
}

void RoundShow::draw(Canvas& canvas, std::string_view opponent) const {
    preload_art(canvas, opponent);
    const Vec2 meeting_point = arena_.meeting_point;
    const Layer shaken(canvas, {.offset = direction(shake_ * 60) * (9 * shake_)});
    if (beat_ >= 0) {
        const Layer layer(canvas, {.scale = 1.25F - 0.25F * ease::out(swing_), .pivot = meeting_point});
        const bool classic = !rules_ || rules_->id == RuleSet::classic_id;
        canvas.text(classic ? context_.text.in("duel.call", id_of(all_throws[beat_]))
                            : std::to_string(pump_beats - beat_),
                    meeting_point, neon(theme::heading * arena_.scale, theme::gold));
    } else if (counted_in_ && awaiting_result()) {
        canvas.text(context_.text("duel.shoot"), meeting_point,
                    neon(theme::banner * arena_.scale, theme::ink));
    } else if (!shown_) {
        canvas.text(context_.text("duel.versus"), meeting_point,
                    neon(theme::banner * arena_.scale, theme::gold));
    }
    const bool machine_on_top = shown_ && outcome_ == Outcome::Loss;
    draw_side(canvas, machine_on_top ? Side::Player : Side::Machine, opponent);
    draw_side(canvas, machine_on_top ? Side::Machine : Side::Player, opponent);
    const Layer layer(canvas, {.opacity = canvas.look().reduced_motion ? 0 : flash_});
    canvas.glow(Rect::around(meeting_point, 280 * arena_.scale), theme::ink.faded(0.8F));
}

void RoundShow::draw_side(Canvas& canvas, Side side, std::string_view opponent) const {
    const bool player = side == Side::Player;
    const Exchange throws = shown_.value_or(Exchange{});
    const Throw pose = player ? throws.player : throws.machine;
    const Throw other = player ? throws.machine : throws.player;
    const Outcome left = shown_ ? outcome_ : Outcome::Draw;
    const Outcome outcome = player ? left : reversed(left);

    float forward = -24 * snap_;
    if (outcome == Outcome::Win)
        forward += lunge_ * (230 + extra_reach(pose) + extra_reach(other)) + 40 * knock_;
    if (outcome == Outcome::Draw) forward += lunge_ * (108 + extra_reach(pose));
    if (outcome == Outcome::Loss) forward -= 22 * knock_;
    const bool still = canvas.look().reduced_motion;
    if (still) forward = 0;
    const float raised = beat_ < 0 || still ? 0 : std::sin(swing_ * std::numbers::pi_v<float>);
    const float sag = outcome == Outcome::Loss ? knock_ : 0;
    const float bob = still ? 0 : 4 * std::sin(seconds_ * 2.2F + (player ? 0.0F : 2.0F));

    const float toward = player ? 1 : -1;
    const float scale = arena_.scale;
    const Vec2 centre = arena_.meeting_point + Vec2{toward * (forward - hands_apart),
                                                    bob + (still ? 0 : 6 * sag) - pump_height * raised - 8} *
                                                   scale;
    canvas.glow(Rect::around({centre.x, arena_.meeting_point.y + 144 * scale}, 400 * scale, 44 * scale),
                color_of(side).faded(0.4F));
    const Rect area = Rect::around(centre, hand_width * scale, hand_height * scale);
    {
        const Layer layer(canvas, {.opacity = 1 - 0.3F * sag});
        if (rules_ && shown_)
            RuleArt(context_.text, *rules_).draw_hand(canvas, side, pose, area);
        else
            draw_hand(canvas, side, pose, area, pump_degrees * raised);
    }
    // The cuff is never dimmed, or the hand's own cuff would show through it.
    if (!player) draw_cuff(canvas, opponent, area, pump_degrees * raised);
}

// Caches one more texture every few steps, so that neither the first frame nor the first round stutters.
void RoundShow::preload_art(Canvas& canvas, std::string_view opponent) const {
    constexpr std::array<std::pair<Throw, float>, 5> poses{{{Throw::Rock, 4},
                                                            {Throw::Rock, 8},
                                                            {Throw::Rock, pump_degrees},
                                                            {Throw::Paper, 0},
                                                            {Throw::Scissors, 0}}};
    const Rect area{0, 0, hand_width * arena_.scale, hand_height * arena_.scale};
    const int ready = std::min(static_cast<int>(poses.size()) * 3, rounded(seconds_ * 30));
    for (int index = 0; index < ready; ++index) {
        const auto [pose, degrees] = poses[index / 3];
        if (index % 3 == 2)
            draw_cuff(canvas, opponent, area, degrees, 0);
        else
            draw_hand(canvas, index % 3 == 0 ? Side::Player : Side::Machine, pose, area, degrees, 0);
    }
}

}  // namespace sg
