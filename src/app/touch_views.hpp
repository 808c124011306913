// Draws a TouchScreen on the game's canvas.
#pragma once

#include "platform/render/sdl_canvas.hpp"
#include "scenes/touch/touch_screen.hpp"

namespace sg {

inline void draw_touch_screen(TouchScreen& touch, SdlCanvas& canvas) {
    touch.draw(canvas, [&canvas](const PixelView& view) {
        canvas.set_view({rounded(view.area.w), rounded(view.area.h), view.scale, view.origin},
                        {rounded(view.area.x), rounded(view.area.y)});
    });
}

}  // namespace sg
