#include "overlay/overlay.hpp"

#include <imgui_internal.h>

#include "overlay/debug/debug_panel.hpp"
#include "overlay/duel/duel_panels.hpp"
#include "overlay/gauntlet/gauntlet_panels.hpp"
#include "overlay/style.hpp"
#include "overlay/vault/law_panel.hpp"
#include "overlay/vault/vault_panels.hpp"

namespace sg {
namespace {

struct Tab {
    std::string_view id;
    void (*panel)(const PanelTools&);
    void (*graph)(const PanelTools&);
};

std::vector<Tab> tabs_for(Mode mode) {
    constexpr Tab debug{"debug", put_debug_tools, put_entities};
    switch (mode) {
        case Mode::Duel:
            return {{"duel", put_duel_tuning, put_duel_graph},
                    {"stats", put_duel_stats, put_duel_graph},
                    {"oracle", put_oracle_odds, put_duel_graph},
                    debug};
        case Mode::Vault:
            return {{"vault", put_vault_tuning, put_vault_graph},
                    {"law", put_vault_law, put_worst_case_graph},
                    {"coach", put_vault_coach, put_vault_graph},
                    debug};
        case Mode::Gauntlet:
            return {{"enemy", put_enemy_tuning, put_fight_graph},
                    {"affixes", put_affix_tuning, put_fight_graph},
                    {"relics", put_relic_tuning, put_fight_graph},
                    debug};
        default:
            return {{"debug", put_debug_figures, put_entities}};  // nothing may be changed against a person
    }
}

// The canvas paints the background, because the software renderer fills far faster than it blends.
void begin_window(const char* name, Rect area, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({area.x, area.y});
    ImGui::SetNextWindowSize({area.w, area.h});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground);
}

Rect in_units(Rect pixels, float unit) {
    return {pixels.x / unit, pixels.y / unit, pixels.w / unit, pixels.h / unit};
}

}  // namespace

void Overlay::toggle() {
    open_ = !open_;
    audio_.play(open_ ? Sound::Confirm : Sound::Back);
    focused_ = focus_first_control_ = true;
    state_.crown.refuse();
    state_.tuner.flush(games_.gauntlet);
}

OverlayFocus Overlay::focus() const {
    if (!open_ || is_multiplayer(mode_())) return OverlayFocus::None;
    return focused_ ? OverlayFocus::Overlay : OverlayFocus::Game;
}

void Overlay::pass_focus() {
    focused_ = !focused_;
    audio_.play(Sound::Move);
}

std::string_view Overlay::tab_id() const {
    const std::vector<Tab> tabs = tabs_for(mode_());
    return tabs[std::min<std::size_t>(tab_, tabs.size() - 1)].id;
}

bool Overlay::wants(const Input& input) const {
    if (focus() != OverlayFocus::Overlay) return false;
    switch (input.action) {
        case Action::Up:
        case Action::Down:
        case Action::Left:
        case Action::Right:
        case Action::Confirm: return true;
        // With more than three gestures, a pad's shoulder buttons are part of a throw.
        case Action::PreviousTab:
        case Action::NextTab:
            return input.from.kind != Controller::Kind::Pad || mode_() != Mode::Duel ||
                   games_.duel.rules()->size() <= choices_a_bank;
        case Action::Back:
        case Action::Pause: return list_open_;
        default: return false;
    }
}

std::optional<Action> Overlay::handle(const Input& input) {
    if (input.action == Action::Back || input.action == Action::Pause) return Action::Back;
    if (const int by = input.along(Action::PreviousTab, Action::NextTab); by != 0) {
        if (!list_open_) turn_tab(by);
        return std::nullopt;
    }
    if (const int by = input.along(Action::Left, Action::Right); by != 0) {
        pending_step_ = by * acceleration_.stride(input);
        return std::nullopt;
    }
    // Confirm would put a slider into a mode of its own, in which Up and Down stop working.
    if (input.action == Action::Confirm && ui_.slider_focused()) return std::nullopt;
    return input.action;
}

void Overlay::turn_tab(int by) {
    const int count = static_cast<int>(tabs_for(mode_()).size());
    tab_ = (std::min(tab_, count - 1) + by + count) % count;
    focus_first_control_ = true;
    audio_.play(Sound::Move);
}

bool Overlay::step(const Look& look) {
    look.reduced_motion ? shown_.jump_to(open_ ? 1 : 0) : shown_.step_toward(open_ ? 1 : 0);
    state_.tuner.step(games_.gauntlet);
    if (mode_() != Mode::Duel || !games_.duel.tuning_costs_crown()) state_.crown.refuse();
    if (focus() == OverlayFocus::None) state_.time = {};
    return state_.time.lets_step();
}

void Overlay::follow_scene(bool result_hidden) {
    state_.result_hidden = result_hidden;
    if (!result_hidden) state_.revealed.follow(games_.duel, games_.records);
}

void Overlay::build(const OverlayLayout& layout, const Look& look) {
    const ImGuiID was_focused = ui_.focused();
    const bool was_asking = state_.crown.asking();
    ui_ = Widgets({.look = look,
                   .unit = layout.unit,
                   .has_focus = focus() == OverlayFocus::Overlay && !input_.touching(),
                   .step = std::exchange(pending_step_, 0),
                   .focus_first_control = std::exchange(focus_first_control_, false),
                   .focus_tabs = frames_without_focus_ > 1,
                   .touch = input_.touching()});
    const PanelTools tools{games_, text_, diagnostics_, state_, ui_};
    const std::vector<Tab> tabs = tabs_for(mode_());
    std::vector<std::string> labels(tabs.size());
    std::ranges::transform(tabs, labels.begin(),
                           [this](const Tab& tab) { return text_.in("overlay", tab.id); });

    apply_overlay_style(look, layout.unit, input_.touching());
    begin_window("panel", layout.panel, 0);
    int chosen = std::min(tab_, static_cast<int>(tabs.size()) - 1);
    if (ui_.tabs(chosen, labels)) tab_ = chosen;
    const Tab& tab = tabs[chosen];
    ImGui::PushID(tab.id.data(), tab.id.data() + tab.id.size());
    tab.panel(tools);
    ImGui::PopID();
    ImGui::NavMoveRequestTryWrapping(ImGui::GetCurrentWindow(), ImGuiNavMoveFlags_LoopY);
    ImGui::End();

    begin_window(
        "graph", layout.graph,
        ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoFocusOnAppearing);
    tab.graph(tools);
    ImGui::End();
    if (tab.id == "debug" && state_.show_bounds) outline_entities(tools, layout.scene);
    // A lit frame shows which side has the focus. A finger works either side directly.
    if (!input_.touching())
        outline(*ImGui::GetForegroundDrawList(),
                focus() == OverlayFocus::Overlay ? layout.side() : layout.scene, std::round(4 * layout.unit),
                ui_.color(theme::player.faded(shown())));

    list_open_ = ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
    // If the focused control disappears, the tabs take the focus. They wait a frame, because a combo whose
    // list has just closed takes that long to get the focus back.
    frames_without_focus_ = ui_.focused() != 0 || list_open_ ? 0 : frames_without_focus_ + 1;
    focus_first_control_ = state_.crown.asking() != was_asking;
    if (ui_.changed() || (was_focused != 0 && ui_.focused() != was_focused)) audio_.play(Sound::Move);
}

void Overlay::paint(Canvas& canvas, const OverlayLayout& layout) const {
    const Rect side = in_units(layout.side(), layout.unit);
    canvas.fill(side, theme::panel);
    // While the overlay slides, the graph is narrower than the scene above it.
    const Rect under_scene{layout.graph.x, layout.graph.y, layout.scene.w, layout.graph.h};
    canvas.fill(in_units(under_scene, layout.unit), theme::ground);
    canvas.fill({side.x, layout.prompts.y / layout.unit, side.w, 2}, theme::edge);
    if (!input_.touching()) draw_reminders(canvas, reminders(layout));
}

std::vector<Reminder> Overlay::reminders(const OverlayLayout& layout) const {
    const Rect area = in_units(layout.prompts, layout.unit);
    const auto cell = [&](float x, int row, float width) {
        return Rect{area.x + x, area.y + 8 + 38 * real(row), width, 36};
    };
    const auto prompt = [this](Action action) { return input_.prompt(action, InputMode::Menu); };

    std::vector<Reminder> all{
        {Action::Overlay, {prompt(Action::Overlay)}, text_("overlay.close"), cell(18, 1, 140)}};
    if (focus() != OverlayFocus::None)
        all.push_back({Action::PassFocus,
                       {prompt(Action::PassFocus)},
                       text_(focused_ ? "overlay.focus_game" : "overlay.focus_overlay"),
                       cell(18, 0, 348)});
    if (wants({.action = Action::NextTab, .from = input_.in_use()}))
        all.push_back({Action::NextTab,
                       {prompt(Action::PreviousTab), prompt(Action::NextTab)},
                       text_("overlay.tabs"),
                       cell(190, 1, 176)});
    return all;
}

std::optional<Action> Overlay::prompt_at(Vec2 pixel, const OverlayLayout& layout) const {
    for (const Reminder& reminder : reminders(layout))
        if (reminder.area.contains(pixel * (1 / layout.unit))) return reminder.action;
    return std::nullopt;
}

}  // namespace sg
