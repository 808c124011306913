#include "scenes/duel/scoreboard.hpp"

#include "scenes/widgets/duel_art.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

constexpr Rect score_panel{440, 20, 400, 100};
constexpr std::size_t rounds_on_strip = 10;

}  // namespace

void Scoreboard::reset() {
    score_ = earlier_score_ = {};
    rounds_ = 0;
    streak_ = context_.session.records().duel().streak;
    recent_.clear();
}

void Scoreboard::add(const RoundSaved& saved) {
    earlier_score_ = std::exchange(score_, saved.round.score);
    rounds_ = saved.round.number;
    streak_ = saved.streak;
    recent_.push_front(saved.round.throws);
    if (recent_.size() > rounds_on_strip) recent_.pop_back();
    tweens_.move(rolled_, {.seconds = 0.35F});
}

void Scoreboard::draw(Canvas& canvas) const {
    const Match& match = context_.session.duel().match();
    const Vec2 middle = score_panel.centre();
    const bool over = Match{.format = match.format, .score = score_}.winner().has_value();
    canvas.panel(score_panel, {.radius = 20});
    canvas.text(context_.text.in("format", id_of(match.format)),
                middle - Vec2{0, match.custom ? 28.0F : 16.0F},
                heavy(theme::body, theme::ink, Align::Centre));
    canvas.text(context_.text("duel.round", {{"number", over ? rounds_ : rounds_ + 1}}),
                middle + Vec2{0, match.custom ? 1.0F : 16.0F}, caption(theme::muted, Align::Centre));
    if (match.custom)
        canvas.text(context_.text("duel.custom"), middle + Vec2{0, 28}, caption(theme::gold, Align::Centre));
    draw_score(canvas, Side::Player);
    draw_score(canvas, Side::Machine);
    draw_streak(canvas);
    draw_recent(canvas);
}

void Scoreboard::draw_score(Canvas& canvas, Side side) const {
    const bool player = side == Side::Player;
    const int now = player ? score_.player : score_.machine;
    const int before = player ? earlier_score_.player : earlier_score_.machine;
    const int needed = wins_needed(context_.session.duel().match().format).value_or(0);
    const Vec2 at = score_panel.centre() + Vec2{player ? -136.0F : 136.0F, needed > 0 ? -10.0F : 0.0F};

    const float rolled = now == before ? 1 : rolled_;
    const auto draw_number = [&](int number, float offset, float opacity) {
        const Layer layer(canvas, {.offset = {0, offset}, .opacity = opacity});
        canvas.text(std::to_string(number), at,
                    neon(number < 100 ? theme::banner : theme::heading, color_of(side)));
    };
    if (rolled < 1) draw_number(before, -26 * rolled, 1 - rolled);
    draw_number(now, 26 * (1 - rolled), rolled);

    const float pitch = std::min(28.0F, 100 / real(std::max(needed, 1)));
    for (int pip = 0; pip < needed; ++pip)
        canvas.panel(
            Rect::around({at.x + (real(pip) - real(needed - 1) / 2) * pitch, score_panel.bottom() - 18},
                         pitch - 4, 8),
            solid_panel(pip < now ? color_of(side) : theme::edge, 3));
}

void Scoreboard::draw_streak(Canvas& canvas) const {
    constexpr int hot_streak = 3;
    canvas.text(context_.text("duel.you"), {theme::margin, 46}, heavy(theme::large + 6, theme::player));
    const bool grew = score_.player != earlier_score_.player;
    const Vec2 at{theme::margin, 94};
    const Layer layer(canvas, {.scale = grew ? 1.3F - 0.3F * rolled_ : 1, .pivot = at});
    const Color color = streak_ == 0 ? theme::muted : theme::ink;
    draw_with_icon(canvas, "flame", context_.text("duel.streak", {{"count", streak_}}), at,
                   heavy(theme::body, streak_ >= hot_streak ? theme::gold : color));
}

void Scoreboard::draw_recent(Canvas& canvas) const {
    constexpr float pitch = 114;
    const float count = real(recent_.size());
    // Centred, with the newest on the right; the row slides over to make room for it.
    const float slide = (1 - rolled_) * pitch * (rounds_ > std::ssize(recent_) ? 1.0F : 0.5F);
    for (std::size_t back = 0; back < recent_.size(); ++back) {
        const Exchange throws = recent_[back];
        const Color color = color_of(throws.outcome());
        const Vec2 at{stage.w / 2 + ((count - 1) / 2 - real(back)) * pitch + slide, 588};
        const Layer layer(canvas, {.opacity = back == 0 ? rolled_ : 1});
        canvas.panel(Rect::around(at, pitch - 8, 42),
                     {.border = back == 0 ? color : theme::edge, .radius = 10});
        draw_gesture(canvas, throws.player, at - Vec2{31, 0}, 30, theme::player);
        draw_icon(canvas, id_of(throws.outcome()), at, 22, color);
        draw_gesture(canvas, throws.machine, at + Vec2{31, 0}, 30, theme::machine);
    }
}

}  // namespace sg
