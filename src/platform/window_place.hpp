// Where the window is while it is not fullscreen, and how it is fitted to the displays that there are.
#pragma once

#include <SDL.h>

#include <optional>
#include <span>

namespace sg {

struct WindowPlace {
    int x = 0;  // of the frame's top left corner
    int y = 0;
    int width = 0;  // inside the frame
    int height = 0;
    bool maximised = false;

    bool operator==(const WindowPlace&) const = default;
};

// Returns `wanted`, shrunk and moved until it and its frame lie on one display. With nothing wanted, the
// window has the stage's size and is centred. `displays` are usable areas, the main one first, and not empty.
WindowPlace fitted_place(const std::optional<WindowPlace>& wanted, std::span<const SDL_Rect> displays);

}  // namespace sg
