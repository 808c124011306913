#include "app/overlay_host.hpp"

#include "app/touch_views.hpp"

namespace sg {

OverlayLayout OverlayHost::layout(float shown) const {
    if (touch_screen_ != nullptr) {
        const TouchLayout& parts = touch_screen_->layout();
        const Rect panel = touch_screen_->to_pixels(parts.panel);
        return {.unit = touch_screen_->unit(),
                .panel = panel,
                .prompts = {panel.x, panel.bottom(), panel.w, 0},
                .scene = touch_screen_->to_pixels(parts.stage),
                .graph = touch_screen_->to_pixels(parts.graph)};
    }
    const Viewport window = window_.viewport();
    return OverlayLayout::of({real(window.width), real(window.height)}, shown);
}

Rect OverlayHost::scene_to_pixels(Rect area, float shown) const {
    const Rect room = layout(shown).scene;
    const Viewport scene = Viewport::fitting(rounded(room.w), rounded(room.h));
    const Vec2 corner = Vec2{room.x, room.y} + scene.to_pixels({area.x, area.y});
    return {corner.x, corner.y, area.w * scene.scale, area.h * scene.scale};
}

std::optional<Input> OverlayHost::route(Overlay& overlay, Input input) {
    if (touch_screen_ != nullptr) return input;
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

void OverlayHost::touch(Overlay& overlay, Vec2 pixel, bool down, float pulled) {
    if (!overlay.open()) return;
    ImGuiBridge::set_pointer(pixel, down);
    ImGuiBridge::pull_contents(pulled);
    settle(overlay);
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
    if (touch_screen_ != nullptr) {
        draw_touch_screen(*touch_screen_, canvas_);
        if (overlay.open())
            draw_panel(overlay, layout(), seconds);
        else
            canvas_.end_frame();
        return;
    }
    if (overlay.shown() == 0) {
        draw_scene();
        canvas_.end_frame();
        return;
    }

    // While the overlay slides, the scene is rasterised at its final size and stretched.
    const Rect small = layout().scene;
    const OverlayLayout now = layout(overlay.shown());
    const float zoom = std::max(now.scene.w / small.w, now.scene.h / small.h);
    canvas_.set_view(Viewport::fitting(rounded(small.w), rounded(small.h)), {rounded(now.scene.x), 0}, zoom);
    draw_scene();
    draw_panel(overlay, now, seconds);
}

// Ends the frame.
void OverlayHost::draw_panel(Overlay& overlay, const OverlayLayout& room, double seconds) {
    const Viewport window = window_.viewport();
    canvas_.set_view({window.width, window.height, room.unit});
    canvas_.set_look(look_);
    overlay.paint(canvas_, room);
    build(overlay, std::max(seconds, 1e-4));
    if (canvas_.end_frame(imgui_.overdraw())) imgui_.draw();
}

}  // namespace sg
