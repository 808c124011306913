// The window, its renderer, and the position of the stage in it.
#pragma once

#include <filesystem>
#include <string>

#include "engine/geometry.hpp"
#include "platform/sdl.hpp"

namespace sg {

// Where the stage is in the output: centred, and as large as fits.
struct Viewport {
    static Viewport fitting(int width, int height);

    Vec2 to_pixels(Vec2 point) const { return origin + point * scale; }
    Vec2 to_stage(Vec2 pixel) const { return (pixel - origin) * (1 / scale); }

    int width = 0;
    int height = 0;
    float scale = 1;
    Vec2 origin;
};

class Window {
public:
    Window(const std::string& title, bool fullscreen);

    SDL_Renderer* renderer() const { return renderer_.get(); }
    Viewport viewport() const;
    // Converts a mouse position to stage units. `x` and `y` are in window units, which differ from pixels on
    // HiDPI.
    Vec2 pointer_on_stage(int x, int y) const;
    bool minimised() const;
    // Returns the shortest time that a frame may take.
    double frame_period() const;

    void set_icon(const std::filesystem::path& svg_file);
    void set_fullscreen(bool fullscreen);
    static void set_text_input(bool active);
    static void show_cursor(bool shown);

private:
    Subsystem video_{SDL_INIT_VIDEO};
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    bool fullscreen_;
    bool vsync_ = false;
};

}  // namespace sg
