#include "overlay/style.hpp"

namespace sg {

ImVec4 imgui_color(const Look& look, Color color) {
    color = look.color_of(color);
    return {real(color.r) / 255, real(color.g) / 255, real(color.b) / 255, color.alpha};
}

void apply_overlay_style(const Look& look, float unit, bool touch) {
    ImGuiStyle& style = ImGui::GetStyle();
    const auto size = [unit](float length) { return std::round(length * unit); };
    style.WindowPadding = {size(18), size(14)};
    style.FramePadding = touch ? ImVec2{size(14), size(25)} : ImVec2{size(10), size(7)};
    style.ItemSpacing = {size(10), size(8)};
    style.ItemInnerSpacing = {size(6), size(6)};
    style.CellPadding = {size(9), size(5)};
    style.GrabMinSize = size(touch ? 36 : 18);
    style.ScrollbarSize = size(12);
    // A wide frame with round corners is a fan of long triangles, which the software renderer draws slowly.
    style.FrameRounding = 0;
    style.GrabRounding = style.TabRounding = style.ScrollbarRounding = size(6);
    style.WindowBorderSize = 0;
    style.PopupBorderSize = size(2);
    style.FrameBorderSize = look.high_contrast ? 1 : 0;
    style.DisabledAlpha = 1;
    // Smoothed edges are thin triangles, which the software renderer draws slowly and unevenly.
    style.AntiAliasedFill = style.AntiAliasedLines = false;

    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) style.Colors[slot] = imgui_color(look, color);
    };
    paint(theme::ink, {ImGuiCol_Text});
    paint(theme::muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(theme::ground, {ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
    paint(theme::raised,
          {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Tab, ImGuiCol_Header, ImGuiCol_TableHeaderBg});
    paint(theme::edge, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                        ImGuiCol_ButtonActive, ImGuiCol_TabHovered, ImGuiCol_TabActive,
                        ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_Border, ImGuiCol_Separator,
                        ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(theme::player,
          {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark, ImGuiCol_PlotHistogram});
    paint({}, {ImGuiCol_NavHighlight});  // a hairline; Widgets draws a ring that can be seen from a sofa
}

}  // namespace sg
