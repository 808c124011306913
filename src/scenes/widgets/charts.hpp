// Cards, bars, rings and lines: the charts that every page of Records is made of.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/canvas.hpp"

namespace sg {

struct Slice {
    float amount = 0;
    Color color;
};

struct Column {
    std::string label;
    int count = 0;
    float mark = 0;
};

struct LineChart {
    std::span<const float> values;
    float low = 0;
    float high = 1;
    float baseline = 0;  // a horizontal line is drawn at this value
    Color color = theme::player;
    std::string low_label;
    std::string high_label;
};

// Draws a panel with a title. Returns the area left inside it.
Rect draw_card(Canvas& canvas, Rect area, std::string_view title);
// Draws a bar filled to `share`, from 0 to 1.
void draw_meter(Canvas& canvas, Rect area, float share, Color color);
// Draws a bar that extends left or right from the middle. `share` is -1 to 1.
void draw_balance(Canvas& canvas, Rect area, float share, Color color);
// Draws a column chart with labels below. Each column can have a mark to compare it with.
void draw_columns(Canvas& canvas, Rect area, std::span<const Column> columns, Color color, float grown);
// Draws the slices side by side from the left. Amounts that add up to `full` fill the area.
void draw_stacked_bar(Canvas& canvas, Rect area, std::span<const Slice> slices, float full);
// Draws a ring chart clockwise from the top. `grown`, from 0 to 1, is how much of the ring to draw.
void draw_ring(Canvas& canvas, Vec2 centre, float radius, std::span<const Slice> slices, float grown);
void draw_line_chart(Canvas& canvas, Rect area, const LineChart& chart);

}  // namespace sg
