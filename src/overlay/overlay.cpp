#include "overlay/overlay.hpp"

#include <imgui.h>

#include "overlay/duel_panels.hpp"
#include "overlay/gauntlet_panels.hpp"
#include "overlay/oracle_panel.hpp"
#include "overlay/vault_panels.hpp"

namespace sg {
namespace {

constexpr Rect overlay_area{16, 16, 412, 688};

struct Tab {
    std::string_view label_id;
    void (*put)(const PanelTools&);
};

// Debug follows these in every mode.
std::vector<Tab> tabs_for(Mode mode) {
    if (mode >= Mode::Versus) return {};  // nothing may be tuned against a person
    if (mode == Mode::Vault) return {{"overlay.vault", put_vault_tuning}, {"overlay.coach", put_vault_coach}};
    if (mode == Mode::Gauntlet)
        return {{"overlay.enemy", put_enemy_tuning}, {"overlay.affixes", put_affix_tuning}};
    return {
        {"overlay.duel", put_duel_tuning}, {"overlay.stats", put_duel_stats}, {"overlay.oracle", put_oracle}};
}

}  // namespace

void Overlay::handle(const Input& input) {
    if (input.action == Action::Back || input.action == Action::Pause)
        set_open(false);
    else if (input.action <= Action::NextTab && (!input.repeat || inputs_.empty()))
        inputs_.push_back(input);
}

void Overlay::set_open(bool open) {
    open_ = open;
    tuner_.flush(tools_.session.gauntlet());  // before a throw that follows in the same frame
}

void Overlay::step() {
    slid_in_.step_toward(open_ ? 1 : 0);
    tuner_.step(tools_.session.gauntlet());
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
    put_tabs(diagnostics);
    put_footer();
    ImGui::End();
}

void Overlay::put_tabs(const Diagnostics& diagnostics) {
    const std::vector<Tab> tabs = tabs_for(tools_.session.mode());
    std::vector<std::string> labels;
    labels.reserve(tabs.size() + 1);
    for (const Tab& tab : tabs) labels.push_back(tools_.text(tab.label_id));
    labels.push_back(tools_.text("overlay.debug"));
    rows_.tabs(tab_, labels);
    tab_ < std::ssize(tabs) ? tabs[tab_].put(tools_) : put_debug(tools_, diagnostics);
}

void Overlay::put_footer() {
    const ImGuiStyle& style = ImGui::GetStyle();
    const float bottom = ImGui::GetWindowHeight() - style.WindowPadding.y - ImGui::GetFrameHeight();
    ImGui::SetCursorPosY(std::max(bottom, ImGui::GetCursorPosY()));
    // A PlayStation pad's buttons have pictures and no letters.
    const std::string button = tools_.input.prompt(Action::Back, Controls::Menu).label;
    const std::string label =
        tools_.text(button.empty() ? "overlay.close" : "overlay.close_with", {{"button", button}});
    if (put_button(label, ImGui::GetContentRegionAvail().x, false)) set_open(false);
}

}  // namespace sg
