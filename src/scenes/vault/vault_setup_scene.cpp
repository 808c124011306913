#include "scenes/vault/vault_setup_scene.hpp"

#include "scenes/vault/vault_art.hpp"

namespace sg {
namespace {

constexpr Rect options_button{theme::margin, 576, 384, 64};

// Suspends any game in play. Returns the choice of a half-played game, or else the one last finished.
VaultChoice leave_and_find_last_choice(LiveVault& vault) {
    vault.leave();
    for (const VaultChoice choice : offered_vaults)
        if (vault.half_played(choice)) return choice;
    return vault.finished().empty() ? classic_vault : vault.finished().back().terms.choice();
}

int card_of(const VaultChoice& choice) {
    for (int card = 0; card < std::ssize(offered_vaults); ++card)
        if (offered_vaults[card] == choice) return card;
    return 0;
}

}  // namespace

VaultSetupScene::VaultSetupScene(const Context& ctx, LiveVault& vault)
    : Screen(ctx),
      vault_(vault),
      cards_(ctx, {theme::margin, 112, 1184, 448}, offered_vaults.size(),
             card_of(leave_and_find_last_choice(vault))),
      daily_streak_(daily_streak(vault.finished(), vault.today())) {}

void VaultSetupScene::handle(const Input& input) {
    const bool before = on_options_;
    const bool on_button = options_button.contains(input.pointer);
    if (input.action == Action::Down || on_button) on_options_ = true;
    if (input.action == Action::Up || input.along(Action::Left, Action::Right) != 0 ||
        cards_.contains(input.pointer))
        on_options_ = false;
    if (on_options_ != before) context.audio.play(Sound::Move);

    if (input.action == Action::Back) {
        context.go_back();
    } else if (on_options_) {
        if (input.action == Action::Confirm || (on_button && input.action == Action::Click))
            context.open(route::VaultOptions{});
    } else if (cards_.handle(input)) {
        context.audio.play(Sound::Confirm);
        context.navigator.go(route::Vault{offered_vaults[cards_.focus()]});
    }
}

std::string VaultSetupScene::badge(VaultChoice choice) const {
    if (vault_.half_played(choice)) return context.text("vault.continue");
    if (choice == daily_vault)
        return context.text(vault_.finished_daily() != nullptr ? "vault.daily_done" : "vault.daily_streak",
                            {{"count", daily_streak_}});
    if (choice == liar_vault) return context.text("vault.liar_badge");
    return vault_title(context.text, {.preset = vault_.options().preset, .range = vault_.options().range});
}

void VaultSetupScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    std::vector<CardRow::Face> faces;
    faces.reserve(offered_vaults.size());
    for (const VaultChoice choice : offered_vaults)
        faces.push_back({std::string("vault/card_").append(id_of(choice)),
                         text.in("vault.name", id_of(choice)), text.in("vault.about", id_of(choice)),
                         badge(choice)});
    draw_heading(canvas, text("vault.choose"));
    cards_.draw(canvas, faces, !on_options_);
    canvas.panel(options_button, on_options_ ? focus_panel : PanelStyle{});
    draw_with_icon(canvas, "sliders", text("vault.options"), options_button.centre(),
                   heavy(theme::body, on_options_ ? theme::ink : theme::muted, Align::Centre));
}

}  // namespace sg
