#include "scenes/duel/rival_corner.hpp"

#include "scenes/duel/rival_words.hpp"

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
    taunt_.reset();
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
    taunt_ = duel_.taunt();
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
}

// The taunt stays through the reveal, so that the player can compare it with the throw.
void RivalCorner::draw_taunt(Canvas& canvas) const {
    if (!taunt_ || !duel_.rules()->has(taunt_->about)) return;
    const std::string words = taunt_text(context_.text, *duel_.rules(), *taunt_);
    const TextStyle style = plain(locked_ ? theme::ink : theme::muted, Align::Centre);
    const float width = std::min(canvas.text_width(words, style) + 1, stage.w - 4 * theme::margin);
    const Rect bubble = Rect::around({stage.w / 2, 530}, width + 40, 46);
    const Layer layer(canvas, {.scale = 1 + 0.1F * lock_pulse_, .pivot = bubble.centre()});
    canvas.panel(bubble, locked_ ? lit_panel(theme::machine) : PanelStyle{});
    draw_fitted(canvas, words, bubble.centre(), width, style);
}

}  // namespace sg
