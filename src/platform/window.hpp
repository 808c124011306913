// The window, its renderer, and the position of the stage in it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/geometry.hpp"
#include "platform/sdl.hpp"
#include "platform/window_place.hpp"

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
    Window(const std::string& title, bool fullscreen, const std::optional<WindowPlace>& wanted = {});

    SDL_Renderer* renderer() const { return renderer_.get(); }
    Viewport viewport() const;
    // Returns the pixels in one window unit, which in a browser is a CSS pixel.
    float pixel_ratio() const;
    // Converts a mouse position to stage units. `x` and `y` are in window units, which differ from pixels on
    // HiDPI.
    Vec2 pointer_on_stage(int x, int y) const;
    bool minimised() const;
    // Returns the shortest time that a frame may take.
    double frame_period() const;
    // Shows the frame. Returns false if the desktop did not want it, which is the only sign under Wayland
    // that the window is minimised or covered.
    bool present() const;

    // Call every frame. If the desktop has taken the window into or out of fullscreen, returns which it is
    // now.
    std::optional<bool> follow_desktop(double seconds);
    // Returns the window's last place outside fullscreen, unless it is still where it opened.
    std::optional<WindowPlace> new_place() const;

    void set_icon(const std::filesystem::path& svg_file);
    void set_fullscreen(bool fullscreen);
    // Takes text for a field, given in pixels, so that an input method's window opens beside it. With no
    // field, takes no text.
    void set_text_field(const std::optional<Rect>& field);
    static void allow_screen_saver(bool allowed);
    static void show_cursor(bool shown);

private:
    SDL_Rect area() const;
    bool fills_display() const;
    WindowPlace place() const;

    Subsystem video_{SDL_INIT_VIDEO};
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    bool fullscreen_;
    bool vsync_ = false;
    WindowPlace opened_at_;
    WindowPlace settled_place_;
    SDL_Rect text_field_{};
    SDL_Rect last_area_{};
    double still_seconds_ = 0;
    std::optional<bool> filled_display_;
};

}  // namespace sg
