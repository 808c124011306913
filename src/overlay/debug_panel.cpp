#include "overlay/debug_panel.hpp"

#include <numeric>

namespace sg {

void Diagnostics::add_frame(float milliseconds) {
    constexpr std::size_t frames_kept = 90;
    if (frame_ms.size() == frames_kept) frame_ms.erase(frame_ms.begin());
    frame_ms.push_back(milliseconds);
}

void put_debug(const PanelTools& tools, const Diagnostics& diagnostics) {
    constexpr float plotted_ms = 40;
    const std::vector<float>& frames = diagnostics.frame_ms;
    const float mean =
        frames.empty() ? 0 : std::accumulate(frames.begin(), frames.end(), 0.0F) / real(frames.size());
    put_figure(
        tools.text("debug.frame_time"),
        tools.text("debug.rate", {{"ms", rounded(mean)}, {"fps", mean > 0 ? rounded(1000 / mean) : 0}}),
        theme::ink);
    put_plot(frames, 0, plotted_ms, 4);

    const auto put = [&](std::string_view id, std::string_view figure) {
        put_figure(tools.text.in("debug", id), std::string(figure), theme::ink);
    };
    put("scene", diagnostics.scene);
    put("entities", std::to_string(diagnostics.census.entities));
    put("tweens", std::to_string(diagnostics.census.tweens));
    put("textures",
        std::to_string(diagnostics.textures) + " / " + std::to_string(diagnostics.textures_created));
    put("seed", std::to_string(tools.session.seed()));
    put_rule();
    put("device", tools.text(tools.input.pad_in_use() ? "debug.pad" : "debug.keyboard"));
    put("pads", std::to_string(tools.input.pad_count()));
    put("last_action", name_of(diagnostics.last_action));
}

}  // namespace sg
