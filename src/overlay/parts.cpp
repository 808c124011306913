#include "overlay/parts.hpp"

#include <imgui.h>

#include <algorithm>

#include "engine/theme.hpp"
#include "text/letters.hpp"

namespace sg {
namespace {

ImVec4 to_imgui(Color color) {
    return {real(color.r) / 255, real(color.g) / 255, real(color.b) / 255, color.alpha};
}

std::string cut_to_width(const std::string& text, float width) {
    std::string line = text;
    for (std::vector<std::string_view> letters = letters_of(text);
         !letters.empty() && ImGui::CalcTextSize(line.c_str()).x > width; letters.pop_back())
        line = text.substr(0, text.size() - static_cast<std::size_t>(std::string_view(text).end() -
                                                                     letters.back().begin())) +
               "..";
    return line;
}

void centre_on_last_item(const std::string& text, Color color) {
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    ImGui::GetWindowDrawList()->AddText({(from.x + to.x - size.x) / 2, (from.y + to.y - size.y) / 2},
                                        ImGui::GetColorU32(to_imgui(color)), text.c_str());
}

}  // namespace

bool put_button(const std::string& label, float width, bool chosen) {
    ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(chosen ? theme::player : theme::raised));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, to_imgui(chosen ? theme::player : theme::edge));
    const bool clicked = ImGui::Button("##button", {width, 0});
    ImGui::PopStyleColor(2);
    centre_on_last_item(label, chosen ? theme::ground : theme::ink);
    return clicked;
}

int put_arrows(const std::string& label, float width) {
    const float side = ImGui::GetFrameHeight();
    const bool back = ImGui::ArrowButton("##back", ImGuiDir_Left);
    ImGui::SameLine(0, 0);
    ImGui::Dummy({width - 2 * side, side});
    centre_on_last_item(label, theme::player);
    ImGui::SameLine(0, 0);
    const bool on = ImGui::ArrowButton("##on", ImGuiDir_Right);
    return static_cast<int>(on) - static_cast<int>(back);
}

void put_slider(int& value, int low, int high) {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, 0});
    ImGui::SliderInt("##slider", &value, low, high, "", ImGuiSliderFlags_NoInput);
    ImGui::PopStyleVar();
    // Filled up to the grab, so that the level reads from a distance.
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    const float filled = (size.x - ImGui::GetStyle().GrabMinSize) * real(value - low) / real(high - low);
    ImGui::GetWindowDrawList()->AddRectFilled({from.x, from.y + size.y * 0.3F},
                                              {from.x + filled, from.y + size.y * 0.7F},
                                              ImGui::GetColorU32(ImGuiCol_SliderGrab));
}

void outline_last_item(Color color) {
    const float reach = std::round(ImGui::GetStyle().ItemSpacing.x);
    const float line = std::round(reach / 3);
    const ImVec2 from{ImGui::GetItemRectMin().x - reach, ImGui::GetItemRectMin().y - reach};
    const ImVec2 to{ImGui::GetItemRectMax().x + reach, ImGui::GetItemRectMax().y + reach};
    for (const Rect side :
         {Rect{from.x, from.y, to.x - from.x, line}, Rect{from.x, to.y - line, to.x - from.x, line},
          Rect{from.x, from.y, line, to.y - from.y}, Rect{to.x - line, from.y, line, to.y - from.y}})
        ImGui::GetWindowDrawList()->AddRectFilled({side.x, side.y}, {side.right(), side.bottom()},
                                                  ImGui::GetColorU32(to_imgui(color)));
}

void put_rule() {
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::Spacing();
}

// ImGui's own wrapping knows only spaces.
void put_paragraph(const std::string& text, Color color) {
    const auto width_of = [](std::string_view line) {
        return ImGui::CalcTextSize(line.begin(), line.end()).x;
    };
    for (const std::string& line : wrap(text, ImGui::GetContentRegionAvail().x, width_of))
        put_text(line, color);
}

void put_text(const std::string& text, Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(color));
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopStyleColor();
}

void put_figure(const std::string& label, const std::string& figure, Color color) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    put_text(label, theme::muted);
    ImGui::SameLine();
    ImGui::SetCursorPosX(right - ImGui::CalcTextSize(figure.c_str()).x);
    put_text(figure, color);
}

void put_pair(const std::string& label, const std::string& first, const std::string& second, Color color) {
    const float left = ImGui::GetCursorPosX();
    const float width = ImGui::GetContentRegionAvail().x;
    const auto put_ending_at = [&](const std::string& figure, float share, Color ink) {
        ImGui::SameLine();
        ImGui::SetCursorPosX(left + width * share - ImGui::CalcTextSize(figure.c_str()).x);
        put_text(figure, ink);
    };
    put_text(label, theme::muted);
    put_ending_at(first, 0.62F, theme::muted);
    put_ending_at(second, 1, color);
}

void put_bar(const std::string& label, float share, const std::string& figure, Color color) {
    const float left = ImGui::GetCursorPosX();
    const float width = ImGui::GetContentRegionAvail().x;
    const float label_width = width * 0.27F;
    put_text(cut_to_width(label, label_width), theme::muted);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + label_width);
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, to_imgui(color));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, 0});
    ImGui::ProgressBar(share, {width * 0.55F, ImGui::GetTextLineHeight()}, "");
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + width - ImGui::CalcTextSize(figure.c_str()).x);
    put_text(figure, theme::ink);
}

// Drawn here because ImGui's own plot is a hairline, which cannot be seen from a sofa.
void put_plot(const std::vector<float>& values, float low, float high, float lines_high) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight() * lines_high});
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const auto height_of = [&](float value) {
        return std::lerp(to.y, from.y, std::clamp((value - low) / (high - low), 0.0F, 1.0F));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(from, to, ImGui::GetColorU32(ImGuiCol_FrameBg));
    list.AddRectFilled({from.x, height_of(0) - 1}, {to.x, height_of(0) + 1},
                       ImGui::GetColorU32(to_imgui(theme::edge)));
    const float pitch = (to.x - from.x) / real(std::max<std::size_t>(values.size(), 20));
    float x = from.x;
    for (const float value : values) {
        const float zero = height_of(0);
        const float tip = height_of(value);
        list.AddRectFilled({x, std::min(zero, tip)}, {x + std::max(1.0F, pitch - 1), std::max(zero, tip)},
                           ImGui::GetColorU32(to_imgui(value < 0 ? theme::machine : theme::player)));
        x += pitch;
    }
}

void apply_overlay_style(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {20, 18};
    style.FramePadding = {8, 7};
    style.ItemSpacing = {8, 8};
    style.GrabMinSize = 22;
    style.WindowBorderSize = 2;
    // Square and unsmoothed, everything is a rectangle, which a software renderer draws quickly.
    style.AntiAliasedLines = false;
    style.AntiAliasedFill = false;
    style.ScaleAllSizes(scale);
    for (const auto& [slot, color] : {std::pair{ImGuiCol_WindowBg, theme::panel},
                                      {ImGuiCol_Border, theme::player},
                                      {ImGuiCol_Text, theme::ink},
                                      {ImGuiCol_Separator, theme::edge},
                                      {ImGuiCol_FrameBg, theme::ground},
                                      {ImGuiCol_FrameBgHovered, theme::raised},
                                      {ImGuiCol_FrameBgActive, theme::raised},
                                      {ImGuiCol_Button, theme::raised},
                                      {ImGuiCol_ButtonHovered, theme::edge},
                                      {ImGuiCol_ButtonActive, theme::player},
                                      {ImGuiCol_SliderGrab, theme::player},
                                      {ImGuiCol_SliderGrabActive, theme::ink}})
        style.Colors[slot] = to_imgui(color);
    ImGui::GetStyle() = style;
}

}  // namespace sg
