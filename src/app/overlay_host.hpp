// Runs the overlay in the game's window: shares the window with the scene, and gives the overlay its input.
#pragma once

#include "app/imgui_bridge.hpp"
#include "overlay/overlay.hpp"
#include "platform/sdl_canvas.hpp"

namespace sg {

class OverlayHost {
public:
    OverlayHost(const Window& window, SdlCanvas& canvas, const Fonts& fonts)
        : window_(window), canvas_(canvas), imgui_(window.renderer(), fonts) {}

    // Returns the input if it is left for the game, with its pointer in the scene's own units. A click on one
    // of the overlay's prompts comes back as that prompt's action.
    std::optional<Input> route(Overlay& overlay, Input input);
    // `draw_scene` draws on the canvas, in whatever room the overlay leaves.
    void draw(Overlay& overlay, double seconds, const std::function<void()>& draw_scene);

    void set_look(const Look& look) { look_ = look; }
    void drop_atlas() { imgui_.drop_atlas(); }
    void need_letters(std::string_view words) { imgui_.need_letters(words); }
    OverlayLayout layout(float shown = 1) const;

private:
    std::optional<Input> route_pointer(Overlay& overlay, Input input);
    void build(Overlay& overlay, double seconds);
    void settle(Overlay& overlay);

    const Window& window_;
    SdlCanvas& canvas_;
    ImGuiBridge imgui_;
    Look look_;
    bool dragging_ = false;  // the button went down over the overlay
};

}  // namespace sg
