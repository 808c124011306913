// The player's display and accessibility settings.
#pragma once

#include "engine/theme.hpp"

namespace sg {

struct Look {
    bool large_text = false;
    bool high_contrast = false;
    bool reduced_motion = false;

    // Applies the large-text setting. Headings are already large, so they do not grow.
    float size_of(float size) const {
        return large_text && size <= theme::body ? size + theme::large_text_gain : size;
    }

    Color color_of(Color color) const {
        if (!high_contrast) return color;
        for (const auto& [usual, stark] : theme::high_contrast)
            if (Color{color.r, color.g, color.b, 1} == usual) return stark.faded(color.alpha);
        return color;
    }
};

}  // namespace sg
