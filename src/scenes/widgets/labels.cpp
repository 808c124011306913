#include "scenes/widgets/labels.hpp"

#include <algorithm>

#include "text/letters.hpp"

namespace sg {
namespace {

constexpr float tightest_line_spacing = 1.05F;

float share_of(Align align) {
    return real(static_cast<int>(align)) / 2;
}

}  // namespace

void draw_icon(Canvas& canvas, std::string_view name, Vec2 centre, float size, Color color) {
    canvas.sprite(std::string("icons/").append(name), Rect::around(centre, size), {color});
}

void draw_with_icon(Canvas& canvas, std::string_view icon, std::string_view text, Vec2 at,
                    const TextStyle& style) {
    const float icon_size = std::min(style.size * 1.05F, 14 + style.size * 0.55F);
    const float lead = icon_size + style.size * 0.3F;
    const float left = at.x - (lead + canvas.text_width(text, style)) * share_of(style.align);
    draw_icon(canvas, icon, {left + icon_size / 2, at.y}, icon_size, style.color);
    TextStyle from_left = style;
    from_left.align = Align::Left;
    canvas.text(text, {left + lead, at.y}, from_left);
}

void draw_heading(Canvas& canvas, std::string_view text) {
    canvas.text(text, {theme::margin, 58}, neon(theme::heading, theme::player, Align::Left));
}

void draw_fitted(Canvas& canvas, std::string_view text, Vec2 at, float width, TextStyle style) {
    style = grown_to_fit(canvas, style, [&](const TextStyle& grown) {
        return grown.room <= style.room && canvas.text_width(text, grown) <= width;
    });
    for (const float size : {theme::heading, theme::large, theme::body, theme::small})
        if (size < style.size && canvas.text_width(text, style) > width) style.size = size;
    canvas.text(cut_short(text, width, [&](std::string_view line) { return canvas.text_width(line, style); }),
                at, style);
}

std::vector<std::string> wrapped(Canvas& canvas, std::string_view text, float width, const TextStyle& style) {
    return wrap_evenly(text, width, 2 * style.size,
                       [&](std::string_view line) { return canvas.text_width(line, style); });
}

void draw_paragraph(Canvas& canvas, std::string_view text, Rect area, TextStyle style) {
    style = grown_to_fit(canvas, style, [&](const TextStyle& grown) {
        const std::vector<std::string> lines = wrapped(canvas, text, area.w, grown);
        return real(lines.size()) * canvas.size_of(grown) * tightest_line_spacing + 4 <= area.h &&
               std::ranges::all_of(
                   lines, [&](const std::string& line) { return canvas.text_width(line, grown) <= area.w; });
    });
    const std::vector<std::string> lines = wrapped(canvas, text, area.w, style);
    // In a tight area the lines close up, so that they keep clear of its border.
    const float size = canvas.size_of(style);
    const float pitch = std::clamp((area.h - 6) / real(lines.size()), size * tightest_line_spacing,
                                   size * theme::line_spacing);
    Vec2 at{area.x + area.w * share_of(style.align), area.centre().y - pitch * (real(lines.size()) - 1) / 2};
    for (const std::string& line : lines) {
        canvas.text(line, at, style);
        at.y += pitch;
    }
}

}  // namespace sg
