#include "scenes/hands/wheel.hpp"

#include <numbers>

#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
// With more gestures than this, only the arrows of the one in focus are drawn.
constexpr int most_with_all_arrows = 7;

float hub_size(const RuleSet& rules, float radius) {
    return std::min(std::max(radius * 0.5F, 84.0F), radius * full_turn / real(rules.size()) - 8);
}

void draw_arrow(Canvas& canvas, Vec2 from, Vec2 to, float clearance, float width, Color color) {
    const float angle = std::atan2(to.y - from.y, to.x - from.x);
    const Vec2 tip = to - direction(angle) * clearance;
    canvas.stroke(
        std::array{from, tip, tip - direction(angle + 0.45F) * 16, tip, tip - direction(angle - 0.45F) * 16},
        width, color);
}

}  // namespace

Vec2 Wheel::place_of(const RuleSet& rules, Throw thrown) const {
    return centre + direction(full_turn * (real(index_of(thrown)) / real(rules.size()) - 0.25F)) * radius;
}

Throw Wheel::toward(const RuleSet& rules, Vec2 heading) {
    const float turns = std::atan2(heading.y, heading.x) / full_turn + 1.25F;
    return throw_at(rounded(turns * real(rules.size())) % rules.size());
}

std::optional<Throw> Wheel::at(const RuleSet& rules, Vec2 pointer) const {
    for (const Throw thrown : rules.throws())
        if (Rect::around(place_of(rules, thrown), hub_size(rules, radius)).contains(pointer)) return thrown;
    return std::nullopt;
}

void Wheel::draw(Canvas& canvas, const Catalogue& text, const RuleSet& rules, Throw focus) const {
    const float size = hub_size(rules, radius);
    for (const bool lit : {false, true}) {
        for (const Victory& victory : rules.victories) {
            if (lit != (victory.winner == focus || victory.loser == focus) ||
                (!lit && rules.size() > most_with_all_arrows))
                continue;
            const Color side = victory.winner == focus ? theme::player : theme::machine;
            draw_arrow(canvas, place_of(rules, victory.winner), place_of(rules, victory.loser), size / 2 + 6,
                       lit ? 5 : 3, lit ? side : theme::edge);
        }
    }
    const RuleArt art(text, rules);
    for (const Throw thrown : rules.throws()) {
        const Vec2 hub = place_of(rules, thrown);
        const Color side = rules.beats(focus, thrown) ? theme::player : theme::machine;
        const Color color = thrown == focus ? theme::gold : side;
        canvas.panel(Rect::around(hub, size),
                     {theme::ground, color, size / 2, thrown == focus ? color.faded(0.6F) : Color{}});
        art.draw_gesture(canvas, thrown, hub, size * 0.66F, color);
    }
}

}  // namespace sg
