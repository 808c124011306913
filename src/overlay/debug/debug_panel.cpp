#include "overlay/debug/debug_panel.hpp"

#include <algorithm>
#include <numeric>

#include "text/letters.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

std::string tweens_text(std::span<const TweenInfo> tweens) {
    std::string text;
    for (const TweenInfo& tween : tweens)
        text.append(text.empty() ? "" : ", ")
            .append(tween.name)
            .append(" " + std::to_string(rounded(tween.progress * 100)) + "%");
    return text;
}

std::string bounds_text(Rect bounds) {
    const auto whole = [](float number) { return std::to_string(rounded(number)); };
    return whole(bounds.x) + ", " + whole(bounds.y) + "  " + whole(bounds.w) + "×" + whole(bounds.h);
}

}  // namespace

void put_debug_tools(const PanelTools& tools) {
    Widgets& ui = tools.ui;
    TimeControl& time = tools.state.time;
    ui.checkbox("pause", tools.text("debug.pause"), time.paused);
    if (ui.button("step", tools.text("debug.step"))) time.step_one_frame();
    ui.slider("speed", {tools.text("debug.speed"), 5, 100, 5, tools.percent(time.speed_percent)},
              time.speed_percent);
    ui.checkbox("bounds", tools.text("debug.show_bounds"), tools.state.show_bounds);
    if (ui.button("reload", tools.text("debug.reload"))) tools.games.reload_files();
    put_debug_figures(tools);
}

void put_debug_figures(const PanelTools& tools) {
    constexpr float plotted_ms = 40;
    const Diagnostics& figures = tools.diagnostics;
    const Catalogue& text = tools.text;
    const std::vector<float>& frames = figures.frame_ms;
    const float mean =
        std::accumulate(frames.begin(), frames.end(), 0.0F) / std::max(1.0F, real(frames.size()));
    const float worst = frames.empty() ? 0 : std::ranges::max(frames);

    ImGui::Spacing();
    tools.ui.figure(text("debug.frame_time"), format_decimal(mean, 1) + " / " + format_decimal(worst, 1));
    tools.ui.columns(frames, 0, plotted_ms, {ImGui::GetContentRegionAvail().x, 44 * tools.ui.unit()},
                     Diagnostics::frames_kept);

    std::vector<std::vector<std::string>> stack{
        {text("debug.scenes"), text("debug.entities"), text("debug.tweens")}};
    for (const SceneInfo& scene : figures.scenes) {
        std::size_t tweens = scene.tweens.size();
        for (const EntityInfo& entity : scene.entities) tweens += entity.tweens.size();
        stack.push_back(
            {std::string(scene.name), std::to_string(scene.entities.size()), std::to_string(tweens)});
    }
    tools.ui.table("scenes", stack);
    tools.ui.table("figures", std::vector<std::vector<std::string>>{
                                  {text("debug.visit"), ""},
                                  {text("debug.seed"), std::to_string(figures.seed)},
                                  {text("debug.textures"), std::to_string(figures.textures) + " / " +
                                                               std::to_string(figures.textures_created)},
                                  {text("debug.pads"), std::to_string(figures.pads)},
                                  {text("debug.last_action"), std::string(name_of(figures.last_action))}});
}

void put_entities(const PanelTools& tools) {
    Widgets& ui = tools.ui;
    int rows_left = static_cast<int>(ImGui::GetContentRegionAvail().y /
                                     (ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y));
    if (!ImGui::BeginTable("entities", 3, ImGuiTableFlags_BordersInnerH)) return;
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, 170 * ui.unit());
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, 220 * ui.unit());
    const auto row = [&](std::string_view name, const std::string& bounds, const std::string& tweens,
                         Color color) {
        if (rows_left-- <= 0) return;
        ImGui::TableNextColumn();
        ui.text(std::string(name), color);
        ImGui::TableNextColumn();
        ui.text(bounds, theme::muted);
        ImGui::TableNextColumn();
        ui.text(cut_short(tweens, ImGui::GetContentRegionAvail().x, imgui_width),
                color == theme::player ? theme::muted : theme::gold);
    };
    row(tools.text("debug.entities"), tools.text("debug.bounds"), tools.text("debug.running"), theme::player);
    for (const SceneInfo& scene : tools.diagnostics.scenes) {
        for (const EntityInfo& entity : scene.entities)
            row(entity.name, bounds_text(entity.bounds), tweens_text(entity.tweens), theme::ink);
        if (!scene.tweens.empty()) row(scene.name, "", tweens_text(scene.tweens), theme::muted);
    }
    ImGui::EndTable();
}

void outline_entities(const PanelTools& tools, Rect scene) {
    const float scale = std::min(scene.w / stage.w, scene.h / stage.h);
    const Vec2 origin = scene.centre() - stage.centre() * scale;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.PushClipRect({scene.x, scene.y}, {scene.right(), scene.bottom()});
    for (const SceneInfo& each : tools.diagnostics.scenes)
        for (const EntityInfo& entity : each.entities) {
            const Vec2 from = origin + Vec2{entity.bounds.x, entity.bounds.y} * scale;
            outline(list, {from.x, from.y, entity.bounds.w * scale, entity.bounds.h * scale},
                    std::round(2 * tools.ui.unit()),
                    tools.ui.color(entity.tweens.empty() ? theme::muted : theme::gold));
        }
    list.PopClipRect();
}

}  // namespace sg
