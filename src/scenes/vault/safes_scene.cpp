#include "scenes/vault/safes_scene.hpp"

#include "scenes/vault/law_look.hpp"
#include "scenes/vault/vault_art.hpp"

namespace sg {
namespace {

constexpr Rect safes_law_panel{theme::margin, 448, 1184, 112};
constexpr Rect options_button{theme::margin, 576, 384, 64};

// Suspends any game in play. Returns the card of a half-played safe, or else of the one last finished.
int leave_and_find_last_safe(LiveVault& vault) {
    vault.leave();
    int last = 0;
    for (int card = 0; card < std::ssize(named_safes); ++card) {
        const VaultChoice choice{.law = named_safes[card].law};
        if (vault.half_played(choice)) return card;
        if (!vault.finished().empty() && vault.finished().back().terms.choice() == choice) last = card;
    }
    return last;
}

}  // namespace

SafesScene::SafesScene(const Context& ctx, LiveVault& vault)
    : Screen(ctx),
      vault_(vault),
      cards_(ctx, {theme::margin, 112, 1184, 320}, named_safes.size(), leave_and_find_last_safe(vault)) {}

void SafesScene::handle(const Input& input) {
    const bool before = on_options_;
    const bool on_button = options_button.contains(input.pointer);
    if (input.action == Action::Down || on_button) on_options_ = true;
    if (input.action == Action::Up || input.along(Action::Left, Action::Right) != 0 ||
        cards_.contains(input.pointer))
        on_options_ = false;
    if (on_options_ != before) context.audio.play(Sound::Move);

    if (input.action == Action::Back) {
        context.go_back_to(route::VaultSetup{});
    } else if (on_options_) {
        if (input.action == Action::Confirm || (on_button && input.action == Action::Click))
            context.open(route::VaultOptions{});
    } else if (cards_.handle(input)) {
        context.audio.play(Sound::Confirm);
        context.navigator.go(route::Vault{{.law = named_safes[cards_.focus()].law}});
    }
}

void SafesScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    std::vector<CardRow::Face> faces;
    faces.reserve(named_safes.size());
    for (const auto& [id, law] : named_safes)
        faces.push_back({.art = std::string("vault/card_").append(id),
                         .name = law_name(text, law),
                         .badge = vault_.half_played({.law = law}) ? text("vault.continue")
                                                                   : range_text(vault_.free_range(law))});
    draw_heading(canvas, text("vault.name.safes"));
    cards_.draw(canvas, faces, !on_options_);

    const Law& law = named_safes[cards_.focus()].law;
    canvas.panel(safes_law_panel, {});
    draw_law_lines(canvas, text, law, vault_.free_range(law), safes_law_panel.grown(-theme::padding));
    canvas.panel(options_button, on_options_ ? focus_panel : PanelStyle{});
    draw_with_icon(canvas, "sliders", text("vault.options"), options_button.centre(),
                   heavy(theme::body, on_options_ ? theme::ink : theme::muted, Align::Centre));
}

}  // namespace sg
