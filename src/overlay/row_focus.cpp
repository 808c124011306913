#include "overlay/row_focus.hpp"

#include <imgui.h>

#include <algorithm>

#include "engine/styles.hpp"
#include "overlay/parts.hpp"

namespace sg {
namespace {

constexpr float space_after_row = 8;

Vec2 window_corner() {
    const ImVec2 corner = ImGui::GetWindowPos();
    return {corner.x, corner.y};
}

}  // namespace

void RowFocus::begin_frame(Canvas& canvas, int by) {
    focus_ = std::clamp(focus_ + by, 0, std::max(0, rows_ - 1));
    rows_ = 0;
    const Rect gliding{target_.x, top_.value(), target_.w, height_.value()};
    canvas.panel((canvas.look().reduced_motion ? target_ : gliding).moved(window_corner()), focus_panel);
}

void RowFocus::step() {
    top_.step_toward(target_.y);
    height_.step_toward(target_.h);
}

Rect RowFocus::begin_row(float height) {
    ImGui::PushID(rows_);
    ImGui::BeginGroup();
    return open_row_ = take_room(height);
}

void RowFocus::end_row(Canvas& canvas) {
    ImGui::EndGroup();
    ImGui::PopID();
    const ImGuiIO& io = ImGui::GetIO();
    const bool pointed_at = (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) && !ImGui::IsAnyItemActive() &&
                            open_row_.contains({io.MousePos.x, io.MousePos.y});
    if (pointed_at || ImGui::IsItemActive()) take();
    if (here()) {
        if (target_.h == 0) height_.jump_to(open_row_.h);
        target_ = open_row_.moved(window_corner() * -1);
    } else {
        canvas.panel(open_row_, {.fill = theme::panel.faded(0)});
    }
    rows_ += 1;
    take_room(space_after_row);
}

}  // namespace sg
