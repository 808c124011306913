#include "overlay/parts.hpp"

#include <imgui.h>

#include <algorithm>
#include <vector>

#include "text/letters.hpp"

namespace sg {
namespace {

std::vector<std::string> lines_of(Canvas& canvas, std::string_view words, float width,
                                  const TextStyle& style) {
    return wrap_evenly(words, width, 2 * style.size,
                       [&](std::string_view line) { return canvas.text_width(line, style); });
}

float line_pitch(const Canvas& canvas, const TextStyle& style) {
    return std::floor(canvas.size_of(style) * theme::line_spacing);
}

}  // namespace

void apply_overlay_style() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowBorderSize = 0;
    style.ItemSpacing = {0, 0};
    style.FramePadding = {0, 6};
    style.GrabMinSize = theme::padding;
    // A slider is painted on the canvas, which has round ends.
    for (const ImGuiCol slot : {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                                ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive})
        style.Colors[slot] = {};
}

std::uint32_t imgui_color(const Canvas& canvas, Color color) {
    color = canvas.look().color_of(color);
    return ImGui::GetColorU32({real(color.r) / 255, real(color.g) / 255, real(color.b) / 255, color.alpha});
}

Rect take_room(float height) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::Dummy({width, height});
    return {corner.x, corner.y, width, height};
}

float room_left() {
    return ImGui::GetContentRegionAvail().y;
}

bool press_area(int id, Rect area) {
    ImGui::SetCursorScreenPos({area.x, area.y});
    ImGui::PushID(id);
    const bool clicked = ImGui::InvisibleButton("button", {area.w, area.h});
    ImGui::PopID();
    return clicked;
}

void paint_words(Canvas& canvas, std::string_view words, Rect box, TextStyle style) {
    if (canvas.text_width(words, style) > box.w) style.cramped = true;
    for (const float size : {theme::large, theme::small})
        if (size < style.size && canvas.text_width(words, style) > box.w) style.size = size;
    const std::string line =
        cut_short(words, box.w, [&](std::string_view part) { return canvas.text_width(part, style); });
    canvas.text(line, {box.x + box.w * real(static_cast<int>(style.align)) / 2, box.centre().y}, style);
}

float paint_figure(Canvas& canvas, const std::string& figure, Rect box, Color color) {
    if (figure.find_first_not_of(figure_letters) != std::string::npos) {
        const TextStyle style{theme::body, color, Align::Right, Weight::Display};
        paint_words(canvas, figure, box, style);
        return std::min(box.w, canvas.text_width(figure, style));
    }
    const ImVec2 size = ImGui::CalcTextSize(figure.c_str());
    ImGui::GetWindowDrawList()->AddText({box.right() - size.x, box.centre().y - size.y / 2},
                                        imgui_color(canvas, color), figure.c_str());
    return size.x;
}

void paint_labelled(Canvas& canvas, Rect box, std::string_view label, const TextStyle& style,
                    const std::string& figure, Color color) {
    const float widest = box.w * 0.7F;
    const float taken = paint_figure(canvas, figure, {box.right() - widest, box.y, widest, box.h}, color);
    paint_words(canvas, label, {box.x, box.y, box.w - taken - theme::gap, box.h}, style);
}

void put_heading(Canvas& canvas, std::string_view words, const std::string& figure, Color color) {
    take_room(10);
    paint_labelled(canvas, take_room(overlay_line + 4), words,
                   {theme::body, theme::player, Align::Left, Weight::Display}, figure, color);
}

void put_figure(Canvas& canvas, std::string_view label, const std::string& figure, Color color) {
    paint_labelled(canvas, take_room(overlay_line), label, {theme::small, theme::muted}, figure, color);
}

void put_note(Canvas& canvas, std::string_view words, Color color, int least_lines) {
    const TextStyle style{theme::small, color, Align::Centre};
    const std::vector<std::string> lines = lines_of(canvas, words, ImGui::GetContentRegionAvail().x, style);
    const float pitch = line_pitch(canvas, style);
    const Rect room = take_room(pitch * std::max(real(lines.size()), real(least_lines)) + 4);
    Vec2 at = room.centre() - Vec2{0, pitch * real(lines.size()) / 2 - pitch / 2 + 2};
    for (const std::string& line : lines) {
        canvas.text(line, at, style);
        at.y += pitch;
    }
}

void put_absence(Canvas& canvas, std::string_view icon, std::string_view words) {
    const Rect room = take_room(room_left());
    const TextStyle style{theme::body, theme::muted, Align::Centre};
    canvas.sprite(icon, Rect::around(room.centre() - Vec2{0, 76}, 112), {theme::edge});
    Vec2 at = room.centre() + Vec2{0, 20};
    for (const std::string& line : lines_of(canvas, words, room.w - 2 * theme::padding, style)) {
        canvas.text(line, at, style);
        at.y += line_pitch(canvas, style);
    }
}

}  // namespace sg
