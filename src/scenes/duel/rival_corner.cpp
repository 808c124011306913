#include "scenes/duel/rival_corner.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

void RivalCorner::think() {
    mood_ = Mood::Thinking;
    locked_ = false;
}

void RivalCorner::react(Outcome outcome) {
    mood_ = std::array{Mood::Rattled, Mood::Smug, Mood::Thinking}[index_of(outcome)];
    locked_ = false;
    tweens_.move(jolt_, {.from = 1, .to = 0, .seconds = 0.45F, .curve = ease::linear});
}

void RivalCorner::lock() {
    if (std::exchange(locked_, true)) return;
    if (mood_ == Mood::Thinking) mood_ = Mood::Locked;
    context_.audio.play("lock");
    tweens_.move(clunk_, {.from = 1, .to = 0, .seconds = 0.16F});
}

void RivalCorner::draw(Canvas& canvas) const {
    constexpr Rect face{1100, 6, 156, 156};
    const Match& match = context_.session.duel().match();
    const float wobble = 9 * jolt_ * std::sin(jolt_ * 22);
    draw_face(canvas, match.opponent, mood_,
              face.moved(mood_ == Mood::Rattled ? Vec2{wobble, 0} : Vec2{0, wobble}));

    const float right = face.x - 8;
    canvas.text(opponent_name(context_.text, match.opponent), {right, 46},
                heavy(theme::large + 6, theme::machine, Align::Right));
    if (!locked_ && match.winner()) return;
    const Vec2 at{right, 94};
    const Layer layer(canvas, {.scale = 1 + 0.25F * clunk_, .pivot = at});
    draw_with_icon(canvas, locked_ ? "lock" : "unlock",
                   context_.text(locked_ ? "duel.locked" : "duel.thinking"), at,
                   heavy(theme::body, locked_ ? theme::gold : theme::muted, Align::Right));
}

}  // namespace sg
