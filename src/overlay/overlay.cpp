#include "overlay/overlay.hpp"

#include <imgui.h>

#include <array>

#include "overlay/duel_panels.hpp"
#include "overlay/oracle_panel.hpp"

namespace sg {
namespace {

constexpr Rect overlay_area{16, 16, 412, 688};

}  // namespace

void Overlay::handle(const Input& input) {
    if (input.action == Action::Back || input.action == Action::Pause)
        open_ = false;
    else if (input.action <= Action::NextTab && (!input.repeat || inputs_.empty()))
        inputs_.push_back(input);
}

void Overlay::build(Rect area, const Diagnostics& diagnostics) {
    rows_.begin_frame(inputs_.empty() ? Input{} : inputs_.front());
    if (!inputs_.empty()) inputs_.pop_front();

    const float scale = area.w / stage.w;
    const float hidden = (1 - slid_in_.value()) * (area.x + overlay_area.right() * scale);
    ImGui::SetNextWindowPos({area.x + overlay_area.x * scale - hidden, area.y + overlay_area.y * scale});
    ImGui::SetNextWindowSize({overlay_area.w * scale, overlay_area.h * scale});
    ImGui::Begin("overlay", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
    const Catalogue& text = tools_.text;
    rows_.tabs(tab_, std::array{text("overlay.duel"), text("overlay.stats"), text("overlay.oracle"),
                                text("overlay.debug")});
    if (tab_ == 0) put_duel_tuning(tools_);
    if (tab_ == 1) put_duel_stats(tools_);
    if (tab_ == 2) put_oracle(tools_);
    if (tab_ == 3) put_debug(tools_, diagnostics);
    put_footer();
    ImGui::End();
}

void Overlay::put_footer() {
    const ImGuiStyle& style = ImGui::GetStyle();
    ImGui::SetCursorPosY(ImGui::GetWindowHeight() - style.WindowPadding.y - ImGui::GetFrameHeight());
    // A PlayStation pad's buttons have pictures and no letters.
    const std::string button = tools_.input.prompt(Action::Back, Controls::Menu).label;
    const std::string label =
        tools_.text(button.empty() ? "overlay.close" : "overlay.close_with", {{"button", button}});
    if (put_button(label, ImGui::GetContentRegionAvail().x, false)) open_ = false;
}

}  // namespace sg
