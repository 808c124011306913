#include "scenes/touch/stage_survey.hpp"

#include <algorithm>

#include "engine/styles.hpp"
#include "scenes/touch/touch_layout.hpp"

namespace sg {
namespace {

// A thinner panel is a meter or a mark. A thicker one is a card, which needs no help to be hit, or a frame
// round other targets.
constexpr float thinnest_button = 26;
constexpr float thickest_button = 130;
// Above this, a lit panel is the current tab and not the focus.
constexpr float tabs_bottom = 96;

}  // namespace

Vec2 StageTargets::snapped(Vec2 point, float reach) const {
    const auto distance = [point](Rect button) { return distance_to(button, point); };
    const auto nearest = std::ranges::min_element(buttons, {}, distance);
    if (nearest == buttons.end() || distance(*nearest) == 0 || distance(*nearest) > reach) return point;
    // Some panels are drawn a little larger than the area that takes a click.
    const Rect inside = nearest->grown(-4);
    return {std::clamp(point.x, inside.x, inside.right()), std::clamp(point.y, inside.y, inside.bottom())};
}

void StageSurvey::panel(Rect area, const PanelStyle& style) {
    if (opacity() < 0.5F) return;
    const Rect at = placed(area);
    const float thickness = std::min(at.w, at.h);
    if (thickness >= thinnest_button && thickness <= thickest_button) targets_.buttons.push_back(at);
    if (style.glow == dialog_panel(style.border).glow && style.fill == theme::ground) targets_.dialog = at;
    const bool lit =
        style.border == focus_panel.border && style.glow == focus_panel.glow && at.bottom() > tabs_bottom;
    if (lit && (!targets_.focus || at.w * at.h > targets_.focus->w * targets_.focus->h)) targets_.focus = at;
}

void StageSurvey::sprite(std::string_view art, Rect area, const SpriteStyle& /*style*/) {
    if (art == "icons/left" || art == "icons/right" || art == "icons/up" || art == "icons/down")
        targets_.buttons.push_back(placed(area));
}

}  // namespace sg
