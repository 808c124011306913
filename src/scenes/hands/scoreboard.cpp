#include "scenes/hands/scoreboard.hpp"

#include "scenes/hands/duel_art.hpp"
#include "scenes/hands/rule_art.hpp"

namespace sg {
namespace {

constexpr Rect score_panel{440, 20, 400, 100};
constexpr std::size_t rounds_on_strip = 10;

}  // namespace

void Scoreboard::reset(SharedRules rules, Format format) {
    rules_ = std::move(rules);
    format_ = format;
    score_ = earlier_score_ = {};
    rounds_ = 0;

    recent_.clear();
}

void Scoreboard::add(Exchange throws, int stake) {
    earlier_score_ = score_;
    score_.add(throws.outcome(), stake);
    rounds_ += 1;
    recent_.push_front(throws);
    if (recent_.size() > rounds_on_strip) recent_.pop_back();
    tweens_.move("rolled", rolled_, {.seconds = 0.35F});
}

void Scoreboard::draw(Canvas& canvas, std::string_view note, bool with_recent) const {
    const Vec2 middle = score_panel.centre();
    const bool over = winner_at(format_, score_).has_value();
    canvas.panel(score_panel, {.radius = 20});
    canvas.text(context_.text.in("format", id_of(format_)), middle - Vec2{0, note.empty() ? 16.0F : 28.0F},
                heavy(theme::body, theme::ink, Align::Centre));
    canvas.text(context_.text("duel.round", {{"number", over ? rounds_ : rounds_ + 1}}),
                middle + Vec2{0, note.empty() ? 16.0F : 1.0F}, caption(theme::muted, Align::Centre));
    canvas.text(note, middle + Vec2{0, 28}, caption(theme::gold, Align::Centre));
    draw_score(canvas, Side::Player);
    draw_score(canvas, Side::Machine);

    if (with_recent) draw_recent(canvas);
}

void Scoreboard::draw_score(Canvas& canvas, Side side) const {
    const bool player = side == Side::Player;
    const int now = player ? score_.player : score_.machine;
    const int before = player ? earlier_score_.player : earlier_score_.machine;
    const int needed = wins_needed(format_).value_or(0);
    const Vec2 at = score_panel.centre() + Vec2{player ? -136.0F : 136.0F, needed > 0 ? -10.0F : 0.0F};

    const float rolled = now == before ? 1 : rolled_;
    const auto draw_number = [&](int number, float offset, float opacity) {
        const Layer layer(canvas, {.offset = {0, offset}, .opacity = opacity});
        canvas.text(std::to_string(number), at,
                    neon(number < 100 ? theme::banner : theme::heading, colors_[static_cast<int>(side)]));
    };
    if (rolled < 1) draw_number(before, -26 * rolled, 1 - rolled);
    draw_number(now, 26 * (1 - rolled), rolled);

    const float pitch = std::min(28.0F, 100 / real(std::max(needed, 1)));
    const auto color_of_pip = [&](int pip) {
        if (pip < now) return colors_[static_cast<int>(side)];
        return stake_ > 1 && pip < now + stake_ ? theme::gold : theme::edge;
    };
    for (int pip = 0; pip < needed; ++pip)
        canvas.panel(
            Rect::around({at.x + (real(pip) - real(needed - 1) / 2) * pitch, score_panel.bottom() - 18},
                         pitch - 4, 8),
            solid_panel(color_of_pip(pip), 3));
}

void Scoreboard::draw_recent(Canvas& canvas) const {
    constexpr float pitch = 114;
    const float count = real(recent_.size());
    // Centred, with the newest on the right; the row slides over to make room for it.
    const float slide = (1 - rolled_) * pitch * (rounds_ > std::ssize(recent_) ? 1.0F : 0.5F);
    for (std::size_t back = 0; back < recent_.size(); ++back) {
        const Exchange throws = recent_[back];
        const int outcome = index_of(throws.outcome());
        const Color color = impartial_ ? std::array{colors_[0], colors_[1], theme::muted}[outcome]
                                       : color_of(throws.outcome());
        const Vec2 at{stage.w / 2 + ((count - 1) / 2 - real(back)) * pitch + slide, 588};
        const Layer layer(canvas, {.opacity = back == 0 ? rolled_ : 1});
        canvas.panel(Rect::around(at, pitch - 8, 42),
                     {.border = back == 0 ? color : theme::edge, .radius = 10});
        const RuleArt art(context_.text, *rules_);
        art.draw_gesture(canvas, throws.player, at - Vec2{31, 0}, 30,
                         colors_[0].faded(impartial_ && throws.outcome() == Outcome::Loss ? 0.35F : 1));
        draw_icon(canvas,
                  impartial_ ? std::array{"crown", "crown", "draw"}[outcome] : id_of(throws.outcome()), at,
                  22, color);
        art.draw_gesture(canvas, throws.machine, at + Vec2{31, 0}, 30,
                         colors_[1].faded(impartial_ && throws.outcome() == Outcome::Win ? 0.35F : 1));
    }
}

}  // namespace sg
