// The player's display and accessibility settings.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/theme.hpp"

namespace sg {

struct Look {
    float text_scale = 1;  // above 1 for large text
    bool high_contrast = false;
    bool reduced_motion = false;

    // Returns the size of text that has room to grow by the factor `room`. Nothing grows past enlarged body
    // text, since headings are large already.
    float size_of(float size, float room = theme::modest_text_scale) const {
        return std::max(size, std::round(std::min(size, theme::body) * std::min(text_scale, room)));
    }

    Color color_of(Color color) const {
        if (!high_contrast) return color;
        for (const auto& [usual, stark] : theme::high_contrast)
            if (Color{color.r, color.g, color.b, 1} == usual) return stark.faded(color.alpha);
        return color;
    }
};

}  // namespace sg
