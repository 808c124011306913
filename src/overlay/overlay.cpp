#include "overlay/overlay.hpp"

#include <imgui.h>

#include "overlay/duel/duel_panels.hpp"
#include "overlay/duel/oracle_panel.hpp"
#include "overlay/gauntlet/gauntlet_panels.hpp"
#include "overlay/prompt_bar.hpp"
#include "overlay/vault/vault_panels.hpp"

namespace sg {
namespace {

constexpr float overlay_slide = 64;
constexpr float overlay_veil = 0.4F;  // lighter than a dialog's, since the scene shows what a change does
constexpr float footer_height = 32;

struct Tab {
    std::string_view id;
    void (*put)(const PanelTools&);
};

// Debug follows these in every mode.
std::vector<Tab> tabs_for(Mode mode) {
    if (is_multiplayer(mode)) return {};  // nothing may be tuned against a person
    if (mode == Mode::Vault) return {{"vault", put_vault_tuning}, {"coach", put_vault_coach}};
    if (mode == Mode::Gauntlet) return {{"enemy", put_enemy_tuning}, {"affixes", put_affix_tuning}};
    return {{"duel", put_duel_tuning}, {"stats", put_duel_stats}, {"oracle", put_oracle}};
}

void begin_window(const char* name, Rect area) {
    ImGui::SetNextWindowPos({area.x, area.y});
    ImGui::SetNextWindowSize({area.w, area.h});
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoNav);
}

}  // namespace

std::string_view Overlay::tab_id() const {
    const std::vector<Tab> tabs = tabs_for(mode_());
    return tab_ < std::ssize(tabs) ? tabs[tab_].id : "debug";
}

void Overlay::handle(const Input& input) {
    if (input.action == Action::Back || input.action == Action::Pause)
        set_open(false);
    else if (input.action <= Action::NextTab && (!input.repeat || inputs_.empty()))
        inputs_.push_back(input);
}

void Overlay::set_open(bool open) {
    if (std::exchange(open_, open) != open) audio_.play(open ? Sound::Confirm : Sound::Back);
    tuner_.flush(games_.gauntlet);  // before a throw that follows in the same frame
}

void Overlay::step() {
    shown_.step_toward(open_ ? 1 : 0);
    focus_.step();
    tuner_.step(games_.gauntlet);
}

void Overlay::build(Canvas& canvas, const Diagnostics& diagnostics) {
    const float shown = shown_.value();
    const float slide = canvas.look().reduced_motion ? 0 : std::round((shown - 1) * overlay_slide);
    const Rect frame = area.moved({slide, 0});
    const Rect inside = frame.grown(-20);
    const Layer layer(canvas, {.opacity = shown});
    canvas.veil(theme::ground.faded(overlay_veil));
    canvas.panel(frame, {theme::panel, theme::edge, 24, theme::edge.faded(0.6F)});
    // At no opacity at all ImGui skips a window's widgets, and a press would be lost.
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, std::max(shown, 0.01F));

    begin_window("overlay", {inside.x, inside.y, inside.w, inside.h - footer_height - 12});
    const int focus_before = focus_.row();
    Rows rows(canvas, focus_, acceleration_, next_input());
    put_tabs({games_, text_, input_, canvas, rows, tuner_}, diagnostics);
    if (rows.changed() || focus_.row() != focus_before) audio_.play(Sound::Move);
    ImGui::End();

    begin_window("prompts", {inside.x, inside.bottom() - footer_height, inside.w, footer_height});
    put_footer(canvas, rows.action());
    ImGui::End();
    ImGui::PopStyleVar();
}

Input Overlay::next_input() {
    if (inputs_.empty()) return {};
    Input input = std::move(inputs_.front());
    inputs_.pop_front();
    return input;
}

void Overlay::put_tabs(const PanelTools& tools, const Diagnostics& diagnostics) {
    const std::vector<Tab> tabs = tabs_for(mode_());
    std::vector<std::string> labels;
    labels.reserve(tabs.size() + 1);
    for (const Tab& tab : tabs) labels.push_back(text_.in("overlay", tab.id));
    labels.push_back(text_("overlay.debug"));

    tools.rows.tabs(tab_, labels);
    if (tab_ < std::ssize(tabs))
        tabs[tab_].put(tools);
    else
        put_debug(tools, diagnostics);
}

void Overlay::put_footer(Canvas& canvas, const std::string& action) {
    std::vector<Reminder> reminders{{{Action::Back}, text_("overlay.close")}};
    if (!tabs_for(mode_()).empty()) {
        reminders.push_back({{Action::NextTab}, text_("hint.next_page")});
        reminders.push_back(action.empty() ? Reminder{{Action::Left, Action::Right}, text_("hint.change")}
                                           : Reminder{{Action::Confirm}, action});
    }
    if (const std::optional<Action> clicked = put_prompts(canvas, input_, reminders)) handle({*clicked});
}

}  // namespace sg
