#include "scenes/gauntlet/fight/fight_cursor.hpp"

#include <limits>

namespace sg::gauntlet {
namespace {

// A throw is steered from by its forecasts, so that its trick counts as above it and its chips as below.
Rect steering_area(const PlacedTarget& placed) {
    const Rect area = placed.area;
    return placed.target.kind == Target::Kind::Throw ? Rect::around(area.centre(), area.w, area.h / 3) : area;
}

std::optional<Target> nearest_toward(const std::vector<PlacedTarget>& all, Rect from, Vec2 way) {
    std::optional<Target> nearest;
    float least = std::numeric_limits<float>::max();
    for (const PlacedTarget& placed : all) {
        const Rect to = steering_area(placed);
        const Vec2 apart = to.centre() - from.centre();
        const Vec2 gap{std::abs(apart.x) - (to.w + from.w) / 2, std::abs(apart.y) - (to.h + from.h) / 2};
        const bool sideways = way.x != 0;
        const float ahead = sideways ? gap.x : gap.y;
        if (apart.x * way.x + apart.y * way.y <= 0 || ahead < -1) continue;
        const float aside = std::max(0.0F, (sideways ? gap.y : gap.x) + 6);
        const float cost = ahead + 4 * aside + std::abs(sideways ? apart.y : apart.x) / 20;
        if (cost >= least) continue;
        least = cost;
        nearest = placed.target;
    }
    return nearest;
}

}  // namespace

std::optional<PlacedTarget> FightCursor::focus() const {
    if (!focus_ || run_.view.phase != Phase::Fight) return std::nullopt;
    for (const PlacedTarget& placed : targets_of(run_))
        if (placed.target == focus_) return placed;
    return std::nullopt;
}

std::optional<int> FightCursor::on(Target::Kind kind) const {
    if (!focus_ || focus_->kind != kind || !focus()) return std::nullopt;
    return focus_->index;
}

void FightCursor::handle(const Input& input) {
    if (input.action == Action::Point || input.action == Action::Click) {
        std::optional<Target> under;
        for (const PlacedTarget& placed : targets_of(run_))
            if (placed.area.contains(input.pointer)) under = placed.target;
        // A mouse that only trembles must not take the focus back.
        if (std::exchange(hovered_, under) != under || input.action == Action::Click) move_to(under);
        return;
    }
    const Vec2 way{real(input.along(Action::Left, Action::Right)),
                   real(input.along(Action::Up, Action::Down))};
    if (way == Vec2{}) return;
    const std::optional<PlacedTarget> from = focus();
    const std::optional<Target> next =
        from ? nearest_toward(targets_of(run_), steering_area(*from), way) : entry_toward(way);
    if (!next) return;
    run_.context.audio.play(Sound::Move);
    move_to(next);
}

Target FightCursor::entry_toward(Vec2 way) const {
    const Fight& fight = run_.view.fight;
    if (way.x > 0) {
        const auto open = std::ranges::find(fight.suspects, false, &Suspect::struck) - fight.suspects.begin();
        return {Target::Kind::Habit, fight.exposed.value_or(static_cast<int>(open))};
    }
    if (way.x < 0) return {Target::Kind::Special, Content::first_special};
    if (way.y > 0) return {Target::Kind::Throw, index_of(Throw::Paper)};
    return fight.track.empty() ? Target{Target::Kind::Past, fight.seen() - 1} : Target{Target::Kind::Stake};
}

void FightCursor::move_to(std::optional<Target> target) {
    if (std::exchange(focus_, target) != target) selected_ = false;
}

void FightCursor::draw(Canvas& canvas) const {
    const std::optional<PlacedTarget> placed = focus();
    if (!placed) return;
    const Color color = selected_ ? theme::gold : theme::white;
    canvas.panel(placed->area.grown(2), {color.faded(0.08F), color, 12});
}

}  // namespace sg::gauntlet
