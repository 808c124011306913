#include "scenes/widgets/labels.hpp"

#include <algorithm>

#include "text/letters.hpp"

namespace sg {
namespace {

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
    if (canvas.text_width(text, style) > width) style.cramped = true;
    for (const float size : {theme::heading, theme::large, theme::body, theme::small})
        if (size < style.size && canvas.text_width(text, style) > width) style.size = size;
    std::string line(text);
    for (std::vector<std::string_view> letters = letters_of(text);
         !letters.empty() && canvas.text_width(line, style) > width; letters.pop_back())
        line = std::string(text.begin(), letters.back().begin()) + "…";
    canvas.text(line, at, style);
}

std::vector<std::string> wrapped(Canvas& canvas, std::string_view text, float width, const TextStyle& style) {
    const TextWidth width_of = [&](std::string_view line) { return canvas.text_width(line, style); };
    std::vector<std::string> lines = wrap(text, width, width_of);
    if (lines.size() < 2) return lines;
    // Lines of about equal length leave no lone word at the end.
    const float even = std::min(width, width_of(text) / real(lines.size()) + 2 * style.size);
    std::vector<std::string> balanced = wrap(text, even, width_of);
    return balanced.size() == lines.size() ? balanced : lines;
}

void draw_paragraph(Canvas& canvas, std::string_view text, Rect area, TextStyle style) {
    std::vector<std::string> lines = wrapped(canvas, text, area.w, style);
    if (canvas.look().large_text &&
        (real(lines.size()) * theme::line_spacing - 0.25F) * canvas.size_of(style) > area.h) {
        style.cramped = true;
        lines = wrapped(canvas, text, area.w, style);
    }
    const float pitch = canvas.size_of(style) * theme::line_spacing;
    Vec2 at{area.x + area.w * share_of(style.align), area.centre().y - pitch * (real(lines.size()) - 1) / 2};
    for (const std::string& line : lines) {
        canvas.text(line, at, style);
        at.y += pitch;
    }
}

}  // namespace sg
