#include "scenes/gauntlet/fight/payout_show.hpp"

#include <numbers>

#include "scenes/gauntlet/fight/fight_effects.hpp"
#include "scenes/gauntlet/fight/fight_layout.hpp"

namespace sg::gauntlet {

void PayoutShow::start(const TurnReport& report) {
    steps_ = report.steps;
    stake_ = report.stake;
    at_ = 0;
    age_ = 0;
    big_ = report.called || is_big(report.blow, run_.view.fight.foe);
    counting_ = true;
    if (steps_.empty())
        finish();
    else
        sound_step();
}

void PayoutShow::finish() {
    if (!std::exchange(counting_, false)) return;
    at_ = static_cast<int>(steps_.size()) - 1;
    age_ = 0;
    landed_();
}

void PayoutShow::step() {
    age_ += step_seconds;
    if (!counting_ || age_ < step_length()) return;
    if (at_ + 1 == std::ssize(steps_)) {
        finish();
        return;
    }
    at_ += 1;
    age_ = 0;
    sound_step();
}

float PayoutShow::step_length() const {
    if (steps_.size() == 1) return 0.2F;
    return std::max(0.12F, 0.36F - (big_ ? 0.04F : 0.025F) * real(at_));
}

void PayoutShow::sound_step() const {
    constexpr std::array scale{0, 2, 4, 5, 7, 9, 11, 12};
    const bool falls = at_ > 0 && steps_[at_].total < steps_[at_ - 1].total;
    const int pitch = falls ? -5 : scale[std::min<std::size_t>(at_, scale.size() - 1)];
    run_.context.audio.play_pitched(big_ && !falls ? Sound::TallyBig : Sound::Tally, pitch);
    if (steps_[at_].origin.kind == Origin::Kind::Crit) run_.context.audio.play(Sound::Crit);
}

Jump PayoutShow::jump() const {
    if (!counting_) return {};
    return {steps_[at_].origin, std::sin(std::numbers::pi_v<float> * std::min(1.0F, age_ / step_length()))};
}

void PayoutShow::draw(Canvas& canvas) const {
    if (steps_.empty()) return;
    const Vec2 at = fight_area::arena + Vec2{0, -22};
    const float pop = 1 - ease::out(std::min(1.0F, age_ / 0.2F));
    canvas.glow(Rect::around(at, 260, 150), theme::ground.faded(0.9F));
    {
        const Layer layer(canvas, {.scale = 1 + (big_ ? 0.5F : 0.25F) * pop, .pivot = at});
        canvas.text(std::to_string(steps_[at_].total), at,
                    neon(big_ ? theme::banner : theme::heading, big_ ? theme::gold : theme::ink));
    }
    if (counting_) draw_source(canvas, at + Vec2{0, 46 + 8 * pop});
}

void PayoutShow::draw_source(Canvas& canvas, Vec2 at) const {
    const PayoutStep& step = steps_[at_];
    const int change = step.total - (at_ > 0 ? steps_[at_ - 1].total : 0);
    const std::string words =
        run_.words.origin_name(step.origin, stake_) + (change < 0 ? " " : " +") + std::to_string(change);
    const bool stake = step.origin.kind == Origin::Kind::Stake;
    Color tint = change < 0 ? theme::harm : theme::gold;
    if (stake) tint = tint_of(stake_);
    const TextStyle style = heavy(theme::body, tint, Align::Centre);
    const Rect plate = Rect::around(at, canvas.text_width(words, style) + 28, 36);
    canvas.panel(plate, {theme::ground, tint, 18});
    canvas.text(words, at, style);
    // The stake has left the track by now, so it jumps here.
    if (stake) draw_stake(canvas, stake_, {plate.x - 26, at.y - 14 * jump().height}, 38);
}

}  // namespace sg::gauntlet
