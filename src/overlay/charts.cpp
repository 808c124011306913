#include "overlay/charts.hpp"

#include <imgui.h>

#include <algorithm>

namespace sg {
namespace {

constexpr TextStyle bar_label{theme::small, theme::muted};

// In high contrast the ground is as black as the panel that it lies on.
void paint_well(Canvas& canvas, Rect area, float radius) {
    canvas.panel(area, {theme::ground, canvas.look().high_contrast ? theme::edge : theme::ground, radius});
}

}  // namespace

void paint_meter(Canvas& canvas, Rect area, float share, Color color) {
    paint_well(canvas, area, area.h / 2);
    if (share <= 0) return;
    area.w = std::max(area.h, area.w * std::min(share, 1.0F));
    canvas.panel(area, {color, color, area.h / 2});
}

void put_bars(Canvas& canvas, std::span<const Bar> bars, float line_height) {
    const auto has_art = [&](const Bar& bar) { return !bar.art.empty() && canvas.has_art(bar.art); };
    const float indent = std::ranges::any_of(bars, has_art) ? line_height + 2 : 0;
    const float thickness = std::round(line_height * 0.2F) * 2;
    float longest = 0;
    float figure_width = ImGui::CalcTextSize("100%").x;
    for (const Bar& bar : bars) {
        longest = std::max(longest, canvas.text_width(bar.label, bar_label));
        figure_width = std::max(figure_width, ImGui::CalcTextSize(bar.figure.c_str()).x);
    }
    for (const Bar& bar : bars) {
        const Rect line = take_room(line_height);
        const Rect label{line.x + indent, line.y, std::min(longest, line.w * 0.54F - indent), line.h};
        const Rect figure{line.right() - figure_width, line.y, figure_width, line.h};
        const float start = label.right() + theme::gap;
        if (has_art(bar)) canvas.sprite(bar.art, {line.x, line.y + 3, line.h - 6, line.h - 6}, {bar.color});
        paint_words(canvas, bar.label, label, bar_label);
        paint_meter(canvas,
                    {start, line.centre().y - thickness / 2, figure.x - theme::gap - start, thickness},
                    bar.share, bar.color);
        paint_figure(canvas, bar.figure, figure, theme::ink);
    }
}

void put_split_bar(Canvas& canvas, std::span<const Bar> parts) {
    constexpr float seam = 3;
    const Rect room = take_room(28);
    const Rect whole{room.x, room.y + 2, room.w, 22};
    const Rect legend = take_room(overlay_line);
    const float pitch = legend.w / real(parts.size());
    paint_well(canvas, whole, 6);
    float x = whole.x;
    float legend_x = legend.x;
    for (const Bar& part : parts) {
        const float width = (whole.w + seam) * part.share;
        if (width > 0)
            canvas.panel({x, whole.y, std::max(width - seam, seam), whole.h}, {part.color, part.color, 6});
        x += width;
        const float snug = canvas.text_width(part.label, bar_label) + theme::gap +
                           ImGui::CalcTextSize(part.figure.c_str()).x + 1;
        paint_labelled(canvas, {legend_x, legend.y, std::min(snug, pitch - 4), legend.h}, part.label,
                       bar_label, part.figure, part.color);
        legend_x += pitch;
    }
}

// ImGui's own plot is a hairline, which cannot be seen from a sofa.
void put_plot(Canvas& canvas, const Plot& plot, float room_after) {
    constexpr float lowest = 48;
    constexpr float stub = 2;  // so that a value of zero still shows
    const Rect well = take_room(std::max(lowest, room_left() - room_after));
    const Rect area = well.grown(-10);
    const auto height_of = [&](float value) {
        const float share = std::clamp((value - plot.low) / (plot.high - plot.low), 0.0F, 1.0F);
        return std::lerp(area.bottom(), area.y, share);
    };
    paint_well(canvas, well, theme::radius);
    if (plot.values.empty()) {
        paint_words(canvas, plot.if_empty, area, {theme::small, theme::muted, Align::Centre});
        return;
    }
    canvas.fill({area.x, height_of(plot.mark) - 1, area.w, 2}, theme::edge);
    const float pitch = area.w / std::max(real(plot.values.size()), real(plot.least_columns));
    float x = area.x;
    for (const float value : plot.values) {
        const float zero = height_of(0);
        const float tip = height_of(value);
        ImGui::GetWindowDrawList()->AddRectFilled(
            {x + pitch * 0.12F, std::min(zero - stub, tip)}, {x + pitch * 0.88F, std::max(zero + stub, tip)},
            imgui_color(canvas, value < 0 ? theme::machine : theme::player));
        x += pitch;
    }
}

}  // namespace sg
