// The card that opens a Showdown. It takes no input: a throw plays at once, and removes it.
#pragma once

#include "scenes/hands/duel_art.hpp"
#include "scenes/screen.hpp"

namespace sg {

class VersusCard {
public:
    explicit VersusCard(const Context& context) : context_(context) {}

    void show(std::string opponent) {
        opponent_ = std::move(opponent);
        seconds_ = 0;
        context_.audio.play(Sound::BigHit);
    }
    void dismiss() { seconds_ = total_seconds; }
    bool showing() const { return seconds_ < total_seconds; }
    float opacity() const { return std::min(1.0F, (total_seconds - seconds_) / 0.2F); }
    void step() { seconds_ = std::min(total_seconds, seconds_ + step_seconds); }

    void draw(Canvas& canvas) const {
        if (!showing()) return;
        const float away = 1 - ease::out(std::min(1.0F, seconds_ / 0.35F));
        const Layer fade(canvas, {.opacity = opacity()});
        canvas.sprite("duel/versus", band, {});
        draw_side(canvas, Side::Player, away);
        draw_side(canvas, Side::Machine, away);
        draw_fitted(canvas,
                    context_.text("showdown.terms", {{"points", wins_needed(Format::Showdown).value_or(0)},
                                                     {"stake", raised_stake}}),
                    {stage.w / 2, band.bottom() - 26}, 900, heavy(theme::body, theme::gold, Align::Centre));
        const Vec2 middle{stage.w / 2, band.y + 140};
        const Layer slam(canvas, {.opacity = 1 - away, .scale = 1 + 2 * away, .pivot = middle});
        canvas.text(context_.text("duel.versus"), middle, cramped(neon(theme::logo, theme::gold)));
    }

private:
    static constexpr float total_seconds = 2.2F;
    static constexpr Rect band{0, 166, stage.w, 336};

    void draw_side(Canvas& canvas, Side side, float away) const {
        const bool player = side == Side::Player;
        const float outward = player ? -1 : 1;
        const Vec2 at{stage.w / 2 + outward * 350, band.y + 118};
        const Layer layer(canvas, {.offset = {outward * 500 * away, 0}});
        if (player)
            draw_hand(canvas, side, Throw::Rock, Rect::around(at, 320, 240));
        else
            draw_face(canvas, opponent_, Mood::Smug, Rect::around(at, 216));
        canvas.text(player ? context_.text("duel.you") : opponent_name(context_.text, opponent_),
                    {at.x, band.y + 252}, cramped(neon(theme::heading, theme::ink)));
    }

    const Context& context_;
    std::string opponent_;
    float seconds_ = total_seconds;
};

}  // namespace sg
