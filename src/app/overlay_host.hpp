// Runs the overlay in the game's window: shares the window with the scene, and gives the overlay its input.
#pragma once

#include "app/imgui_bridge.hpp"
#include "overlay/overlay.hpp"
#include "platform/render/sdl_canvas.hpp"

namespace sg {

class TouchScreen;

class OverlayHost {
public:
    OverlayHost(const Window& window, SdlCanvas& canvas, Fonts& fonts)
        : window_(window), canvas_(canvas), imgui_(window.renderer(), fonts) {}

    // Returns the input if it is left for the game, with its pointer in the scene's own units. A click on one
    // of the overlay's prompts comes back as that prompt's action.
    std::optional<Input> route(Overlay& overlay, Input input);
    // `draw_scene` draws on the canvas, in whatever room the overlay leaves.
    void draw(Overlay& overlay, double seconds, const std::function<void()>& draw_scene);

    // While a touch screen is set, it decides the layout, draws the scene, and works the panel through
    // `touch`.
    void set_touch_screen(TouchScreen* screen) { touch_screen_ = screen; }
    void touch(Overlay& overlay, Vec2 pixel, bool down, float pulled);

    void set_look(const Look& look) { look_ = look; }
    std::string drawable(const std::string& name) { return imgui_.drawable(name); }
    void drop_atlas() { imgui_.drop_atlas(); }
    void need_letters(std::string_view words) { imgui_.need_letters(words); }
    OverlayLayout layout(float shown = 1) const;
    // Returns where an area of the scene is in the window, while the overlay is this far open.
    Rect scene_to_pixels(Rect area, float shown) const;

private:
    std::optional<Input> route_pointer(Overlay& overlay, Input input);
    void build(Overlay& overlay, double seconds);
    void draw_panel(Overlay& overlay, const OverlayLayout& room, double seconds);
    void settle(Overlay& overlay);

    const Window& window_;
    SdlCanvas& canvas_;
    ImGuiBridge imgui_;
    Look look_;
    TouchScreen* touch_screen_ = nullptr;
    bool dragging_ = false;  // the button went down over the overlay
};

}  // namespace sg
