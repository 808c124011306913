#include "app/overlay_host.hpp"

namespace sg {

OverlayLayout OverlayHost::layout(float shown) const {
    const Viewport window = window_.viewport();
    return OverlayLayout::of({real(window.width), real(window.height)}, shown);
}

std::optional<Input> OverlayHost::route(Overlay& overlay, Input input) {
    if (input.has_pointer() && (overlay.open() || dragging_)) return route_pointer(overlay, std::move(input));
    if (!overlay.wants(input)) return input;
    build(overlay, 0);  // so that it is known what has the focus, even if no frame has been drawn yet
    if (const std::optional<Action> navigation = overlay.handle(input)) ImGuiBridge::tap(*navigation);
    settle(overlay);
    return std::nullopt;
}

std::optional<Input> OverlayHost::route_pointer(Overlay& overlay, Input input) {
    const OverlayLayout open = layout();
    const Vec2 pixel = window_.viewport().to_pixels(input.pointer);
    if (open.scene.contains(pixel) && !dragging_) {
        ImGuiBridge::set_pointer({-FLT_MAX, -FLT_MAX}, false);
        const Viewport scene = Viewport::fitting(rounded(open.scene.w), rounded(open.scene.h));
        input.pointer = scene.to_stage(pixel - Vec2{open.scene.x, open.scene.y});
        return input;
    }
    if (const std::optional<Action> prompt = overlay.prompt_at(pixel, open);
        prompt && input.action == Action::Click)
        return route(overlay, {*prompt});

    if (input.action == Action::Click) dragging_ = open.panel.contains(pixel);
    if (input.action == Action::Release || !overlay.open()) dragging_ = false;
    if (input.action == Action::Click) {
        ImGuiBridge::set_pointer(pixel, false);  // some widgets take a click only if they were hovered first
        build(overlay, 0);
    }
    ImGuiBridge::set_pointer(pixel, dragging_);
    ImGuiBridge::turn_wheel(real(input.along(Action::ScrollDown, Action::ScrollUp)));
    if (input.action != Action::Point) settle(overlay);
    return std::nullopt;
}

// Runs ImGui until a press has had its whole effect, so that presses take effect in order however fast they
// come. A press is seen in one frame, and the focus moves or a list opens in the next.
void OverlayHost::settle(Overlay& overlay) {
    for (int frame = 0; frame < 4; ++frame) build(overlay, 0);
}

void OverlayHost::build(Overlay& overlay, double seconds) {
    const OverlayLayout room = layout(seconds > 0 ? overlay.shown() : 1);
    const Viewport window = window_.viewport();
    imgui_.begin_frame({real(window.width), real(window.height)}, look_.size_of(theme::small) * room.unit,
                       static_cast<float>(seconds));
    overlay.build(room, look_);
    ImGuiBridge::end_frame();

    bool new_letters = false;
    for (const Caption& caption : overlay.captions())
        new_letters = imgui_.need_letters(caption.words) || new_letters;
    if (new_letters) build(overlay, seconds);
}

void OverlayHost::draw(Overlay& overlay, double seconds, const std::function<void()>& draw_scene) {
    const Viewport window = window_.viewport();
    canvas_.begin_frame(window);
    if (overlay.shown() == 0) {
        draw_scene();
        return;
    }

    // While the overlay slides, the scene is rasterised at its final size and stretched.
    const Rect small = layout().scene;
    const OverlayLayout now = layout(overlay.shown());
    const float zoom = std::max(now.scene.w / small.w, now.scene.h / small.h);
    const SDL_Rect area{rounded(now.scene.x), 0, rounded(small.w * zoom), rounded(small.h * zoom)};
    SDL_RenderSetViewport(window_.renderer(), &area);
    SDL_RenderSetScale(window_.renderer(), zoom, zoom);
    canvas_.set_view(Viewport::fitting(rounded(small.w), rounded(small.h)));
    draw_scene();
    SDL_RenderSetScale(window_.renderer(), 1, 1);
    SDL_RenderSetViewport(window_.renderer(), nullptr);

    canvas_.set_view({window.width, window.height, now.unit});
    canvas_.set_look(look_);
    overlay.paint(canvas_, now);
    build(overlay, std::max(seconds, 1e-4));
    imgui_.draw();
}

}  // namespace sg
