// The styles of text and panel that scenes and the overlay share.
#pragma once

#include "engine/canvas.hpp"

namespace sg {

constexpr TextStyle caption(Color color = theme::muted, Align align = Align::Left) {
    return {theme::small, color, align};
}
constexpr TextStyle plain(Color color = theme::ink, Align align = Align::Left) {
    return {theme::body, color, align};
}
constexpr TextStyle heavy(float size, Color color = theme::ink, Align align = Align::Left) {
    return {size, color, align, Weight::Display};
}
constexpr TextStyle neon(float size, Color color, Align align = Align::Centre) {
    return {size, color, align, Weight::Display, true};
}

// For text that has no room to grow under the large-text setting.
constexpr TextStyle cramped(TextStyle style) {
    style.room = 1;
    return style;
}
// For text that always has room to grow in full.
constexpr TextStyle roomy(TextStyle style) {
    style.room = theme::large_text_scale;
    return style;
}
// Returns the style enlarged as far as the large-text setting asks and `fits` allows.
TextStyle grown_to_fit(const Canvas& canvas, TextStyle style, const auto& fits) {
    if (canvas.look().text_scale > 1) {
        for (const float room : {theme::large_text_scale, 1.4F, 1.27F, theme::modest_text_scale}) {
            style.room = room;
            if (fits(style)) return style;
        }
    }
    return cramped(style);
}

// Returns the style of a highlighted panel.
constexpr PanelStyle lit_panel(Color color) {
    return {theme::raised, color, theme::radius, color.faded(0.45F)};
}
// The panel of the focused item, on every screen.
inline constexpr PanelStyle focus_panel = lit_panel(theme::player);
constexpr PanelStyle dialog_panel(Color color) {
    return {theme::ground, color, 24, color.faded(0.35F)};
}
constexpr PanelStyle solid_panel(Color color, float radius) {
    return {color, color, radius};
}

}  // namespace sg
