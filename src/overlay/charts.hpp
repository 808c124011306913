// The overlay's bars and plots.
#pragma once

#include <span>
#include <string>

#include "overlay/parts.hpp"

namespace sg {

struct Bar {
    std::string label;
    float share = 0;  // 0 to 1
    std::string figure;
    Color color = theme::player;
    std::string art;  // before the label, if there is such a file
};

struct Plot {
    std::span<const float> values;
    float low = 0;
    float high = 1;
    float mark = 0;  // ruled across
    int least_columns = 20;
    std::string if_empty;
};

void paint_meter(Canvas& canvas, Rect area, float share, Color color);

// A line each, with the meters starting where the longest label ends.
void put_bars(Canvas& canvas, std::span<const Bar> bars, float line_height = overlay_line);
// The parts of one whole, end to end, over their labels and figures.
void put_split_bar(Canvas& canvas, std::span<const Bar> parts);
// Columns above and below zero, in as much of the tab as is left over `room_after`.
void put_plot(Canvas& canvas, const Plot& plot, float room_after = 0);

}  // namespace sg
