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

RoundShow::RoundShow(const Context& context, Scene& scene, Arena arena, Cues cues)
    : Actor(scene), context_(context), scene_(scene), arena_(arena), cues_(std::move(cues)) {}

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
    tweens().move("knock", knock_, {.from = knock_, .to = 0, .seconds = seconds});
    tweens().after("close", seconds, [this] { shown_.reset(); });
}

void RoundShow::skip() {
    skipping_ = true;
    scene_.tweens().finish();
    if (phase_ == Phase::AwaitingSave && !results_.empty()) reveal();
    scene_.tweens().finish();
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
        tweens().after("beat", delay + real(number) * seconds_a_beat,
                       [=, this] { beat(number, seconds_a_beat); });
    tweens().after("end_pump", delay + pump_beats * seconds_a_beat, [this] {
        beat_ = -1;
        phase_ = Phase::AwaitingSave;
    });
}

void RoundShow::beat(int number, float seconds) {
    shown_.reset();
    knock_ = 0;
    beat_ = number;
    play(Sound::Pump);
    tweens().move("swing", swing_, {.seconds = seconds, .curve = ease::linear});
}

void RoundShow::reveal() {
    const Result result = results_.front();
    results_.pop_front();
    phase_ = Phase::Revealing;
    shown_ = result.throws;
    outcome_ = result.outcome;
    play(Sound::Reveal);
    tweens().move("snap", snap_, {.from = 1, .to = 0, .seconds = snap_seconds});
    tweens().after("lunge", snap_seconds,
                   [this] { tweens().move("lunge", lunge_, {.seconds = lunge_seconds, .curve = ease::in}); });
    tweens().after("strike", snap_seconds + lunge_seconds, [this, result] { strike(result); });
}

void RoundShow::play_impact(Outcome outcome, int streak) {
    constexpr std::array streak_semitones{0, 2, 4, 5, 7, 9, 11, 12};
    const int climb =
        outcome == Outcome::Win ? std::clamp(streak, 1, static_cast<int>(streak_semitones.size())) - 1 : 0;
    context_.audio.play_pitched(std::array{Sound::Win, Sound::Loss, Sound::Draw}[index_of(outcome)],
                                streak_semitones[climb]);
    const float force = std::array{0.6F, 1.0F, 0.3F}[index_of(outcome)];
    context_.haptics.rumble(force, 0.18F);
    if (context_.settings.shake_and_flash)
        tweens().move("shake", shake_, {.from = force, .to = 0, .seconds = 0.3F, .curve = ease::linear});
    const Color color = std::array{theme::gold, theme::machine, theme::draw}[index_of(outcome)];
    burst_sparks(scene_.entities(), context_.cosmetic, arena_.meeting_point, color,
                 outcome == Outcome::Draw ? 12 : 28 + 4 * climb);
}

void RoundShow::strike(const Result& result) {
    play(Sound::Hit);
    if (context_.settings.shake_and_flash)
        tweens().move("flash", flash_, {.from = 1, .to = 0, .seconds = 0.3F});
    result.impact();
    tweens().after("recoil", hit_stop_seconds, [this] {
        tweens().move("lunge", lunge_, {.from = 1, .to = 0, .seconds = 0.4F});
        tweens().move("knock", knock_, {.seconds = 0.3F, .curve = ease::overshoot});
    });
    tweens().after("settle", hit_stop_seconds + settle_seconds, [this] {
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
    const Layer shake(canvas, shaken());
    if (beat_ >= 0) {
        const Layer layer(canvas, {.scale = 1.25F - 0.25F * ease::out(swing_), .pivot = meeting_point});
        const bool classic = !rules_ || rules_->id == RuleSet::classic_id;
        canvas.text(classic ? context_.text.in("duel.call", id_of(all_throws[beat_]))
                            : std::to_string(pump_beats - beat_),
                    meeting_point, neon(theme::heading * arena_.scale, theme::gold));
    } else if (counted_in_ && awaiting_result()) {
        canvas.text(context_.text("duel.shoot"), meeting_point,
                    neon(theme::banner * arena_.scale, theme::ink));
    } else if (!shown_ && !centre_clear_) {
        canvas.text(context_.text("duel.versus"), meeting_point,
                    neon(theme::banner * arena_.scale, theme::gold));
    }
    const bool machine_on_top = shown_ && outcome_ == Outcome::Loss;
    draw_side(canvas, machine_on_top ? Side::Player : Side::Machine, opponent);
    draw_side(canvas, machine_on_top ? Side::Machine : Side::Player, opponent);
    const Layer layer(canvas, {.opacity = canvas.look().reduced_motion ? 0 : flash_});
    canvas.glow(Rect::around(meeting_point, 280 * arena_.scale), theme::ink.faded(0.8F));
}

Rect RoundShow::bounds(const Look& look) const {
    const Rect left = hand_area(Side::Player, look);
    const Rect right = hand_area(Side::Machine, look);
    const float top = std::min(left.y, right.y);
    return shaken().place(
        {left.x, top, right.right() - left.x, std::max(left.bottom(), right.bottom()) - top}, look);
}

Throw RoundShow::pose_of(Side side) const {
    const Exchange throws = shown_.value_or(Exchange{});
    return side == Side::Player ? throws.player : throws.machine;
}

Outcome RoundShow::outcome_for(Side side) const {
    if (!shown_) return Outcome::Draw;
    return side == Side::Player ? outcome_ : reversed(outcome_);
}

float RoundShow::raised(const Look& look) const {
    return beat_ < 0 || look.reduced_motion ? 0 : std::sin(swing_ * std::numbers::pi_v<float>);
}

Rect RoundShow::hand_area(Side side, const Look& look) const {
    const bool player = side == Side::Player;
    const Outcome outcome = outcome_for(side);
    const float both_reaches = extra_reach(pose_of(Side::Player)) + extra_reach(pose_of(Side::Machine));
    float forward = -24 * snap_;
    if (outcome == Outcome::Win) forward += lunge_ * (230 + both_reaches) + 40 * knock_;
    if (outcome == Outcome::Draw) forward += lunge_ * (108 + extra_reach(pose_of(side)));
    if (outcome == Outcome::Loss) forward -= 22 * knock_;
    const float bob = 4 * std::sin(seconds_ * 2.2F + (player ? 0.0F : 2.0F));
    const float sag = outcome == Outcome::Loss ? 6 * knock_ : 0;
    const Vec2 moved = look.reduced_motion ? Vec2{} : Vec2{forward, bob + sag - pump_height * raised(look)};

    const float toward = player ? 1 : -1;
    const Vec2 centre =
        arena_.meeting_point + Vec2{toward * (moved.x - hands_apart), moved.y - 8} * arena_.scale;
    return Rect::around(centre, hand_width * arena_.scale, hand_height * arena_.scale);
}

void RoundShow::draw_side(Canvas& canvas, Side side, std::string_view opponent) const {
    const Rect area = hand_area(side, canvas.look());
    const float degrees = pump_degrees * raised(canvas.look());
    const float scale = arena_.scale;
    const std::optional<Color> glove = gloves_[static_cast<int>(side)];
    canvas.glow(
        Rect::around({area.centre().x, arena_.meeting_point.y + 144 * scale}, 400 * scale, 44 * scale),
        glove.value_or(color_of(side)).faded(0.4F));
    if (rules_ && shown_)
        RuleArt(context_.text, *rules_).draw_hand(canvas, side, pose_of(side), area, glove);
    else
        draw_hand(canvas, side, pose_of(side), area, degrees, 1, glove);
    if (side == Side::Machine) draw_cuff(canvas, opponent, area, degrees);
    if (side == Side::Player && !cuff_.empty() && canvas.has_art(cuff_))
        canvas.sprite(cuff_, area, {.degrees = -degrees});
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
            draw_hand(canvas, index % 3 == 0 ? Side::Player : Side::Machine, pose, area, degrees, 0,
                      gloves_[index % 3]);
    }
}

}  // namespace sg
