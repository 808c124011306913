#include "scenes/duel/rival_corner.hpp"

#include "scenes/duel/seal_block.hpp"

namespace sg {
namespace {

constexpr Rect rival_face{1100, 6, 156, 156};
constexpr float thinking_seconds = 0.3F;

// Returns the Oracle's expression after a round. The outcome matters only if it was sure of its prediction.
Mood mood_after(Outcome outcome, const Reading& reading) {
    if (reading.ground == Ground::Guard) return Mood::Rattled;
    if (reading.ground == Ground::Guess) return Mood::Thinking;
    if (!reading.sure()) return Mood::Locked;
    return std::array{Mood::Rattled, Mood::Smug, Mood::Thinking}[index_of(outcome)];
}

}  // namespace

void RivalCorner::think() {
    mood_ = Mood::Thinking;
    locked_ = false;
    tweens().after("lock", thinking_seconds, [this] { lock(); });
}

void RivalCorner::react(Outcome outcome, const std::optional<Reading>& reading) {
    mood_ = reading ? mood_after(outcome, *reading)
                    : std::array{Mood::Rattled, Mood::Smug, Mood::Thinking}[index_of(outcome)];
    locked_ = false;
    tweens().move("jolt", jolt_, {.from = 1, .to = 0, .seconds = 0.45F, .curve = ease::linear});
}

void RivalCorner::lock() {
    if (std::exchange(locked_, true)) return;
    if (mood_ == Mood::Thinking) mood_ = Mood::Locked;
    context_.audio.play(Sound::Lock);
    tweens().move("lock_pulse", lock_pulse_, {.from = 1, .to = 0, .seconds = 0.16F});
}

Rect RivalCorner::bounds(const Look& /*look*/) const {
    const float wobble = 9 * jolt_ * std::sin(jolt_ * 22);
    return rival_face.moved(mood_ == Mood::Rattled ? Vec2{wobble, 0} : Vec2{0, wobble});
}

void RivalCorner::draw(Canvas& canvas) const {
    const Match& match = duel_.match();
    draw_face(canvas, match.opponent, mood_, bounds(canvas.look()));
    preload_moods(canvas, match.opponent, rival_face);
    const float right = rival_face.x - 8;
    canvas.text(opponent_name(context_.text, match.opponent), {right, 46},
                heavy(theme::large + 6, theme::machine, Align::Right));
    if (!match.winner()) draw_seal(canvas);
    if (!locked_ && match.winner()) return;
    const Vec2 at{right, 94};
    const Layer layer(canvas, {.scale = 1 + 0.25F * lock_pulse_, .pivot = at});
    draw_with_icon(canvas, locked_ ? "lock" : "unlock",
                   context_.text(locked_ ? "duel.locked" : "duel.thinking"), at,
                   heavy(theme::body, locked_ ? theme::gold : theme::muted, Align::Right));
}

// Always shows the hash for the next throw, even during an animation, because a fast player may throw at any
// moment.
void RivalCorner::draw_seal(Canvas& canvas) const {
    constexpr Rect box{1004, 166, 252, 124};
    canvas.panel(box, {.fill = theme::ground, .border = theme::raised, .radius = 10});
    canvas.text(context_.text("duel.seal", {{"number", duel_.match().rounds + 1}}),
                {box.centre().x, box.y + 18}, caption(theme::gold, Align::Centre));
    draw_hash(canvas, duel_.locked_hash(), box.centre() + Vec2{0, 12}, 16, theme::muted);
}

}  // namespace sg
