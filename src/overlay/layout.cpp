#include "overlay/layout.hpp"

#include <algorithm>

namespace sg {
namespace {

// In stage units. This panel leaves the scene 70% of its width, at which large text is still 12 px high.
constexpr float panel_width = 384;
constexpr float prompts_height = 88;
constexpr float lowest_graph = 200;
constexpr float highest_graph = 320;

}  // namespace

OverlayLayout OverlayLayout::of(Vec2 window, float shown) {
    const float unit = std::max(0.1F, std::min(window.x / stage.w, window.y / stage.h));
    const float width = std::round(panel_width * unit);
    const float footer = std::round(prompts_height * unit);
    const float spare_height = window.y - (window.x - width) * stage.h / stage.w;
    const float height = std::round(std::clamp(spare_height, lowest_graph * unit, highest_graph * unit));

    const float left = std::round(width * shown);
    const float bottom = window.y - std::round(height * shown);
    return {.unit = unit,
            .panel = {left - width, 0, width, window.y - footer},
            .prompts = {left - width, window.y - footer, width, footer},
            .scene = {left, 0, window.x - left, bottom},
            .graph = {left, bottom, window.x - width, height}};
}

}  // namespace sg
