#include "overlay/vault/law_panel.hpp"

#include <algorithm>

#include "core/vault/solver.hpp"

namespace sg {
namespace {

void put_law_choice(const PanelTools& tools) {
    LiveVault& vault = tools.games.vault;
    const VaultTerms& terms = vault.view().terms;
    const auto named = std::ranges::find(named_safes, terms.law, &NamedSafe::law);
    // A finished game must stay, because the result and the review are showing it.
    if (terms.purpose != VaultPurpose::Free || vault.view().over() || named == named_safes.end()) {
        tools.ui.note(tools.text("overlay.law_fixed"));
        return;
    }
    std::vector<std::string> names(named_safes.size());
    std::ranges::transform(named_safes, names.begin(),
                           [&](const NamedSafe& safe) { return tools.text.in("law.name", safe.id); });
    if (int chosen = static_cast<int>(named - named_safes.begin()); tools.ui.combo("law", "", chosen, names))
        vault.open({.law = named_safes[chosen].law});
    tools.ui.note(tools.text("overlay.law_about"));
}

void put_law_state(const PanelTools& tools, const VaultView& view) {
    const auto put = [&](std::string_view id, const std::string& figure, Color color = theme::ink) {
        tools.ui.figure(tools.text.in("overlay.state", id), figure, color);
    };
    const auto put_left = [&](std::string_view id, int left, int full) {
        tools.ui.meter(tools.text.in("overlay.state", id), real(left) / real(std::max(1, full)),
                       std::to_string(left) + " / " + std::to_string(full), theme::player);
    };
    const Law& law = view.terms.law;
    put("par", std::to_string(view.par), theme::gold);
    put_left(law.toll ? "coins" : "attempts", view.coins_left.value_or(view.attempts_left()),
             view.terms.attempts_allowed());
    if (view.trips_left) put_left("trips", *view.trips_left, law.trips);
    if (law.echo) put("pending", view.pending_guess ? std::to_string(*view.pending_guess) : "-");
    if (law.flight > 0) put("flight", std::to_string(law.step(view.terms.range)));
    if (law.lies > 0) put("lies", std::to_string(law.lies));
    put("possible", std::to_string(view.possible_count));
}

Color worst_case_color(const WorstCases& cases, int cost, int par) {
    if (cost == unwinnable) return theme::loss;
    if (cost == cases.least) return theme::player;
    return cost <= par ? theme::cold : theme::machine;
}

void plot_worst_cases(Widgets& ui, const WorstCases& cases, int par, const std::string& par_label,
                      Rect plot) {
    int highest = par;
    for (const int cost : cases.costs)
        if (cost != unwinnable) highest = std::max(highest, cost);
    // The axis starts just under the lowest cost, so that a difference of one attempt is easy to see.
    const int lowest = std::min(par, cases.least);
    const float margin = std::max(1.0F, real(highest - lowest) / 4);
    const auto y_of = [&](int cost) {
        const float share = (real(cost - lowest) + margin) / (real(highest - lowest) + 1.5F * margin);
        return std::round(plot.bottom() - plot.h * std::min(1.0F, share));
    };
    const float pitch = plot.w / real(cases.open.size());
    const auto x_of = [&](int guess) { return std::round(plot.x + pitch * real(guess - cases.open.low)); };
    const float seam = pitch >= 6 * ui.unit() ? std::round(ui.unit()) : 0;

    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int guess = cases.open.low; guess <= cases.open.high; ++guess)
        if (const int cost = cases.cost_of(guess); cost != WorstCases::not_allowed)
            list.AddRectFilled({x_of(guess), y_of(cost)}, {x_of(guess + 1) - seam, plot.bottom()},
                               ui.color(worst_case_color(cases, cost, par)));
    list.AddRectFilled({plot.x, y_of(par) - ui.unit()}, {plot.right(), y_of(par) + ui.unit()},
                       ui.color(theme::gold));
    ImGui::SetCursorScreenPos(
        {plot.right() + 8 * ui.unit(), std::round(y_of(par) - ImGui::GetTextLineHeight() / 2)});
    ui.text(par_label, theme::gold);

    // The player's guess is labelled first. An end of the range gets a label only if it has room.
    std::vector<Rect> labels;
    for (const int guess : {cases.played, cases.open.low, cases.open.high}) {
        if (guess == 0) continue;
        const float middle = x_of(guess) + pitch / 2;
        const float width = imgui_width(std::to_string(guess));
        const Rect label{std::round(std::clamp(middle - width / 2, plot.x, plot.right() - width)), 0,
                         width + 8 * ui.unit(), 0};
        if (std::ranges::any_of(
                labels, [&](Rect other) { return label.x < other.right() && other.x < label.right(); }))
            continue;
        labels.push_back(label);
        ImGui::SetCursorScreenPos({label.x, plot.bottom() + 6 * ui.unit()});
        ui.text(std::to_string(guess), guess == cases.played ? theme::ink : theme::muted);
        if (guess == cases.played)
            list.AddRectFilled({middle - 1.5F * ui.unit(), plot.y},
                               {middle + 1.5F * ui.unit(), plot.bottom() + 5 * ui.unit()},
                               ui.color(theme::ink));
    }
}

}  // namespace

std::string worst_case_text(const Catalogue& text, int cost) {
    return cost >= unwinnable ? text("overlay.may_lose") : std::to_string(cost);
}

void put_vault_law(const PanelTools& tools) {
    const LiveVault& vault = tools.games.vault;
    if (!vault.in_play()) {
        tools.ui.note(tools.text("overlay.no_law"));
        return;
    }
    put_law_choice(tools);
    const VaultView& view = vault.view();
    put_law_state(tools, view);

    VaultAnalysis& analysis = tools.vault_analysis();
    const int count = analysis.position_count();
    if (count == 0) return;
    int number = analysis.chosen() + 1;
    if (count > 1 &&
        tools.ui.slider("position", {tools.text("overlay.plotted"), 1, count, 1, std::to_string(number)},
                        number))
        analysis.choose(number - 1);
    tools.ui.note(tools.text("overlay.plot_about"));
}

void put_worst_case_graph(const PanelTools& tools) {
    const Catalogue& text = tools.text;
    const LiveVault& vault = tools.games.vault;
    const VaultView& view = vault.view();
    if (!vault.in_play() || tools.vault_analysis().position_count() == 0) {
        tools.ui.note(text("overlay.no_plot"));
        return;
    }
    const int index = tools.vault_analysis().chosen();
    const WorstCases& cases = tools.vault_analysis().worst_cases();
    const std::string least = worst_case_text(text, cases.least);
    tools.ui.figure(
        text(view.terms.law.toll ? "overlay.worst_coins" : "overlay.worst_attempts", {{"number", index + 1}}),
        cases.played == 0
            ? text("overlay.least", {{"least", least}})
            : text("overlay.yours_and_least",
                   {{"yours", worst_case_text(text, cases.cost_of(cases.played))}, {"least", least}}));

    const std::string par_label = text("overlay.state.par") + " " + std::to_string(view.par);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    plot_worst_cases(tools.ui, cases, view.par, par_label,
                     {corner.x, corner.y, room.x - imgui_width(par_label) - 10 * tools.ui.unit(),
                      room.y - ImGui::GetTextLineHeightWithSpacing()});
}

}  // namespace sg
