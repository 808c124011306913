// Shows the Oracle's comment after each round, and a meter of its recent accuracy. It receives only revealed
// rounds, so it cannot leak the locked throw.
#pragma once

#include <optional>

#include "core/opponents/roster.hpp"
#include "scenes/duel/reason_bubble.hpp"
#include "scenes/screen.hpp"
#include "scenes/widgets/charts.hpp"
#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"

namespace sg {

class OracleVoice {
public:
    OracleVoice(const Context& context, const LiveDuel& duel, const Records& records, Tweens& tweens)
        : context_(context), duel_(duel), records_(records), tweens_(tweens) {}

    void greet() { reading_.reset(); }

    void add(const RoundSaved& saved) {
        reading_ = saved.reading;
        if (!reading_) return;
        throws_ = saved.round.throws;
        round_ = saved.round.number;
        if (reading_->ground >= Ground::Habit && reading_->expected == throws_.player)
            context_.audio.play(Sound::Read);
        meter_ = std::lerp(meter_, static_cast<float>(reading_->confidence), meter_weight);
        tweens_.move("spoken", spoken_, {.seconds = 0.3F});
    }

    void step() { meter_shown_.step_toward(meter_); }

    void draw_meter(Canvas& canvas) const {
        if (duel_.match().opponent != oracle_id) return;
        constexpr Rect meter{972, 126, 120, 12};
        draw_with_icon(canvas, "eye", context_.text("duel.read"), {meter.x - 10, meter.centre().y},
                       caption(theme::muted, Align::Right));
        canvas.panel(meter.grown(2), solid_panel(theme::edge, 8));
        sg::draw_meter(canvas, meter, meter_shown_.value(), theme::machine);
    }

    // The words move aside while `wheel_shown` is above 0, so that the gesture wheel never covers them.
    void draw_words(Canvas& canvas, float wheel_shown) const {
        if (duel_.match().opponent != oracle_id) return;
        const Rect bubble = wheel_shown > 0.01F ? Rect{16, 380, 390, 226} : Rect{100, 490, 1080, 72};
        const Layer layer(canvas, {.offset = {0, 10 * (1 - spoken_)}, .opacity = spoken_});
        if (reading_) {
            draw_reason_bubble(canvas, context_.text, *duel_.rules(), *reading_, throws_, bubble, round_);
        } else if (duel_.match_rounds().empty()) {
            const int known = static_cast<int>(records_.remembered().size());
            canvas.panel(bubble, {.border = theme::machine});
            draw_paragraph(
                canvas,
                context_.text(known > 0 ? "reason.welcome_back" : "reason.welcome", {{"count", known}}),
                bubble.grown(-8), plain(theme::ink, Align::Centre));
        }
    }

private:
    // Weight of the newest round in the meter's moving average.
    static constexpr float meter_weight = 0.4F;

    const Context& context_;
    const LiveDuel& duel_;
    const Records& records_;
    Tweens& tweens_;
    std::optional<Reading> reading_;
    Exchange throws_;
    int round_ = 0;
    float meter_ = 0;
    Glide meter_shown_{0, 6};
    float spoken_ = 1;
};

}  // namespace sg
