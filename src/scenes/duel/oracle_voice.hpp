// Shows the Oracle's comment after each round, and a meter of its recent accuracy. It receives only revealed
// rounds, so it cannot leak the locked throw.
#pragma once

#include <optional>

#include "core/opponents/roster.hpp"
#include "scenes/duel/pattern_words.hpp"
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
        const bool had_reason = reading_->ground != Ground::Guess && reading_->ground != Ground::Guard;
        was_right_ = had_reason && reading_->expected == saved.round.throws.player;
        if (was_right_ && reading_->ground != Ground::People) context_.audio.play(Sound::Read);
        meter_ = std::lerp(meter_, static_cast<float>(reading_->confidence), meter_weight);
        tweens_.move("spoken", spoken_, {.seconds = 0.3F});
    }

    void step() { meter_shown_.step_toward(meter_); }

    void draw(Canvas& canvas) const {
        if (duel_.match().opponent != oracle_id) return;
        constexpr Rect meter{972, 126, 120, 12};
        draw_with_icon(canvas, "eye", context_.text("duel.read"), {meter.x - 10, meter.centre().y},
                       caption(theme::muted, Align::Right));
        canvas.panel(meter.grown(2), solid_panel(theme::edge, 8));
        draw_meter(canvas, meter, meter_shown_.value(), theme::machine);
        draw_words(canvas);
    }

private:
    // Weight of the newest round in the meter's moving average.
    static constexpr float meter_weight = 0.4F;

    void draw_words(Canvas& canvas) const {
        const int known = static_cast<int>(records_.remembered().size());
        if (!reading_ && !duel_.match_rounds().empty()) return;
        const std::string words =
            reading_
                ? describe(context_.text, *reading_, *duel_.rules())
                : context_.text(known > 0 ? "reason.welcome_back" : "reason.welcome", {{"count", known}});
        TextStyle style = plain(theme::ink, Align::Centre);
        if (canvas.text_width(words, style) > stage.w - 2 * theme::margin - 40) style.size = theme::small;
        const Rect bubble = Rect::around({stage.w / 2, 530}, canvas.text_width(words, style) + 40, 46);
        const Layer layer(canvas, {.offset = {0, 10 * (1 - spoken_)}, .opacity = spoken_});
        canvas.panel(bubble, reading_ && was_right_ ? lit_panel(theme::machine)
                                                    : PanelStyle{.border = theme::machine});
        canvas.text(words, bubble.centre(), style);
    }

    const Context& context_;
    const LiveDuel& duel_;
    const Records& records_;
    Tweens& tweens_;
    std::optional<Reading> reading_;
    bool was_right_ = false;
    float meter_ = 0;
    Glide meter_shown_{0, 6};
    float spoken_ = 1;
};

}  // namespace sg
