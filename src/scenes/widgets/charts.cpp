#include "scenes/widgets/charts.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <vector>

#include "scenes/widgets/labels.hpp"

namespace sg {

Rect draw_card(Canvas& canvas, Rect area, std::string_view title) {
    constexpr float title_height = 56;
    canvas.panel(area, {});
    canvas.text(title, {area.x + theme::padding, area.y + 30}, caption());
    return {area.x + theme::padding, area.y + title_height, area.w - 2 * theme::padding,
            area.h - title_height - 20};
}

void draw_meter(Canvas& canvas, Rect area, float share, Color color) {
    // In high contrast, `ground` is as black as the panel behind the meter, so use a lighter colour.
    canvas.panel(area, solid_panel(canvas.look().high_contrast ? theme::raised : theme::ground, area.h / 2));
    if (share <= 0) return;
    area.w = std::max(area.h, area.w * std::min(share, 1.0F));
    canvas.panel(area, solid_panel(color, area.h / 2));
}

void draw_balance(Canvas& canvas, Rect area, float share, Color color) {
    const float reach = area.w / 2 * std::clamp(share, -1.0F, 1.0F);
    canvas.panel(area, solid_panel(theme::ground, area.h / 2));
    canvas.fill({area.centre().x + std::min(0.0F, reach), area.y, std::abs(reach), area.h}, color);
    canvas.fill(Rect::around(area.centre(), 2, area.h + 8), theme::muted);
}

void draw_columns(Canvas& canvas, Rect area, std::span<const Column> columns, Color color, float grown) {
    float most = 1;
    for (const Column& column : columns) most = std::max({most, real(column.count), column.mark});
    const float pitch = area.w / real(columns.size());
    const float floor = area.bottom() - 26;
    const float unit = (floor - area.y - 24) / most;
    const bool roomy = pitch >= 36;
    canvas.fill({area.x, floor, area.w, 2}, theme::edge);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Column& column = columns[index];
        const float x = area.x + pitch * (real(index) + 0.5F);
        const float height = grown * unit * real(column.count);
        canvas.fill({x - pitch * 0.3F, floor - height, pitch * 0.6F, height}, color);
        if (column.mark > 0)
            canvas.fill(Rect::around({x, floor - grown * unit * column.mark}, pitch * 0.84F, 4), theme::gold);
        if (roomy || index % 2 == 0)
            canvas.text(column.label, {x, floor + 16}, caption(theme::muted, Align::Centre));
        if (roomy && column.count > 0)
            canvas.text(std::to_string(column.count),
                        {x, floor - std::max(height, grown * unit * column.mark) - 14},
                        caption(theme::ink, Align::Centre));
    }
}

void draw_stacked_bar(Canvas& canvas, Rect area, std::span<const Slice> slices, float full) {
    constexpr float seam = 3;
    canvas.panel(area, solid_panel(theme::ground, 6));
    float x = area.x;
    for (const Slice& slice : slices) {
        if (slice.amount <= 0) continue;
        const float width = area.w * slice.amount / full;
        canvas.panel({x, area.y, std::max(width - seam, seam), area.h}, solid_panel(slice.color, 6));
        x += width;
    }
}

void draw_ring(Canvas& canvas, Vec2 centre, float radius, std::span<const Slice> slices, float grown) {
    constexpr int lamps = 50;
    float total = 0;
    for (const Slice& slice : slices) total += slice.amount;
    for (int lamp = 0; lamp < lamps; ++lamp) {
        const float share = (real(lamp) + 0.5F) / lamps;
        Color color = theme::raised;
        float reached = 0;
        for (const Slice& slice : slices) {
            if (share <= grown && share * total >= reached && slice.amount > 0) color = slice.color;
            reached += slice.amount;
        }
        const Vec2 outward = direction((share - 0.25F) * 2 * std::numbers::pi_v<float>);
        canvas.stroke(std::array{centre + outward * (radius * 0.82F), centre + outward * radius},
                      radius * 0.068F, color);
    }
}

void draw_line_chart(Canvas& canvas, Rect area, const LineChart& chart) {
    constexpr float axis_width = 64;
    const Rect plot{area.x + axis_width, area.y + 8, area.w - axis_width - 8, area.h - 16};
    const auto height_of = [&](float value) {
        return plot.bottom() - plot.h * (value - chart.low) / (chart.high - chart.low);
    };
    canvas.text(chart.high_label, {plot.x - 12, plot.y}, caption(theme::muted, Align::Right));
    canvas.text(chart.low_label, {plot.x - 12, plot.bottom()}, caption(theme::muted, Align::Right));
    for (const float y : {plot.y, plot.bottom()}) canvas.fill({plot.x, y, plot.w, 1}, theme::raised);
    canvas.fill({plot.x, height_of(chart.baseline) - 1, plot.w, 2}, theme::edge);
    if (chart.values.size() < 2) return;

    std::vector<Vec2> points;
    for (const float value : chart.values)
        points.push_back(
            {plot.x + plot.w * real(points.size()) / real(chart.values.size() - 1), height_of(value)});
    canvas.stroke(points, 4, chart.color);
    canvas.panel(Rect::around(points.back(), 14), {theme::ink, chart.color, 7, chart.color.faded(0.5F)});
}

}  // namespace sg
