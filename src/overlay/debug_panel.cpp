#include "overlay/debug_panel.hpp"

#include <numeric>

namespace sg {

void Diagnostics::add_frame(float milliseconds) {
    if (std::ssize(frame_ms) == frames_kept) frame_ms.erase(frame_ms.begin());
    frame_ms.push_back(milliseconds);
}

void put_debug(const PanelTools& tools, const Diagnostics& diagnostics) {
    constexpr float plotted_ms = 40;
    const std::vector<float>& frames = diagnostics.frame_ms;
    const float mean =
        frames.empty() ? 0 : std::accumulate(frames.begin(), frames.end(), 0.0F) / real(frames.size());
    constexpr float on_time_ms = 1000.0F / 60;
    constexpr int figures = 9;
    put_heading(tools.canvas, tools.text("debug.frame_time"), std::to_string(rounded(mean)));
    put_plot(tools.canvas, {frames, 0, plotted_ms, on_time_ms, Diagnostics::frames_kept},
             theme::gap + figures * overlay_line);
    take_room(theme::gap);

    const auto put = [&](std::string_view id, std::string_view figure) {
        put_figure(tools.canvas, tools.text.in("debug", id), std::string(figure));
    };
    put("rate", std::to_string(mean > 0 ? rounded(1000 / mean) : 0));
    put("scene", diagnostics.scene);
    std::size_t entities = 0;
    std::size_t tweens = 0;
    for (const SceneInfo& scene : diagnostics.scenes) {
        entities += scene.entities.size();
        tweens += scene.tweens.size();
        for (const EntityInfo& entity : scene.entities) tweens += entity.tweens.size();
    }
    put("entities", std::to_string(entities));
    put("tweens", std::to_string(tweens));
    put("textures",
        std::to_string(diagnostics.textures) + " / " + std::to_string(diagnostics.textures_created));
    put("seed", std::to_string(diagnostics.seed));

    put("device", tools.text(tools.input.pad_in_use() ? "debug.pad" : "debug.keyboard"));
    put("pads", std::to_string(tools.input.pad_count()));
    put("last_action", name_of(diagnostics.last_action));
}

}  // namespace sg
