// The focus and the buttons of the screens between fights.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg::gauntlet {

// Left and Right step through the areas in order. Up and Down go to the nearest area that way. Returns true
// if the player chose the focused area.
inline bool steer(const Context& context, const Input& input, std::span<const Rect> areas, int& focus) {
    const int count = static_cast<int>(areas.size());
    int wanted = (focus + input.along(Action::Left, Action::Right) + count) % count;
    const float down = real(input.along(Action::Up, Action::Down));
    float nearest = stage.w + 4 * stage.h;
    for (int index = 0; index < count; ++index) {
        const Vec2 way = areas[index].centre() - areas[focus].centre();
        const float distance = std::abs(way.x) + 4 * std::abs(way.y);
        if (way.y * down <= 0 || distance >= nearest) continue;
        nearest = distance;
        wanted = index;
    }
    const auto pointed = pointed_item(input.pointer, count, [&](int index) { return areas[index]; });
    context.focus_on(focus, pointed.value_or(wanted));
    return input.action == Action::Confirm || (input.action == Action::Click && pointed);
}

// Returns `count` areas of this width, side by side in the middle of `row`.
inline std::vector<Rect> centred_row(Rect row, int count, float width) {
    const float pitch = width + theme::gap;
    std::vector<Rect> areas(count,
                            {row.centre().x - (pitch * real(count) - theme::gap) / 2, row.y, width, row.h});
    for (int index = 0; index < count; ++index) areas[index].x += pitch * real(index);
    return areas;
}

inline void draw_button(Canvas& canvas, Rect area, std::string_view icon, std::string_view label,
                        bool focused, bool usable = true) {
    canvas.panel(area, focused ? focus_panel : PanelStyle{});
    const Layer layer(canvas, {.opacity = usable ? 1 : 0.4F});
    draw_with_icon(canvas, icon, label, area.centre(),
                   cramped(heavy(theme::body, focused ? theme::ink : theme::muted, Align::Centre)));
}

// Draws a price on a tag: gold if it can be paid, and red with a lock if not.
inline void draw_price(Canvas& canvas, int price, int purse, Vec2 centre) {
    const bool payable = price <= purse;
    canvas.panel(Rect::around(centre, 104, 36),
                 payable ? solid_panel(theme::gold, 18) : PanelStyle{theme::ground, theme::harm, 18});
    draw_with_icon(canvas, payable ? "coin" : "lock", std::to_string(price), centre,
                   cramped(heavy(theme::body, payable ? theme::ground : theme::harm, Align::Centre)));
}

}  // namespace sg::gauntlet
