#include "scenes/vault/vault_setup_scene.hpp"

#include "core/vault/planning.hpp"
#include "scenes/vault/law_look.hpp"

namespace sg {
namespace {

enum class VaultCard : std::uint8_t { Heist, Daily, Safes, SetSafe };
constexpr int vault_cards = 4;

// Suspends any game in play. Returns the card of the game last opened, or the heist's.
VaultCard leave_and_find_last_card(LiveVault& vault) {
    vault.leave();
    const VaultView& last = vault.view();
    if (last.par == 0 || last.terms.heist()) return VaultCard::Heist;
    return last.terms.daily() ? VaultCard::Daily : VaultCard::Safes;
}

}  // namespace

VaultSetupScene::VaultSetupScene(const Context& ctx, LiveVault& vault)
    : Screen(ctx),
      vault_(vault),
      cards_(ctx, {theme::margin, 112, 1184, 520}, vault_cards,
             static_cast<int>(leave_and_find_last_card(vault))),
      day_(vault.daily_day()),
      daily_streak_(daily_streak(vault.finished(), day_)) {}

void VaultSetupScene::update() {
    if (vault_.daily_day() == day_) return;
    day_ = vault_.daily_day();
    daily_streak_ = daily_streak(vault_.finished(), day_);
}

void VaultSetupScene::handle(const Input& input) {
    if (input.action == Action::Back) {
        context.go_back();
    } else if (cards_.handle(input)) {
        const std::array<Route, vault_cards> routes{route::Heist{}, route::Vault{daily_vault}, route::Safes{},
                                                    route::SetSafe{}};
        context.audio.play(Sound::Confirm);
        context.navigator.go(routes[cards_.focus()]);
    }
}

CardRow::Face VaultSetupScene::daily_face() const {
    const Catalogue& text = context.text;
    const VaultGame* done = vault_.finished_daily();
    const Law law =
        done != nullptr ? done->terms.law : daily_law(std::chrono::sys_days(std::chrono::days(day_)));
    const char* badge = done != nullptr ? "vault.daily_done" : "vault.daily_streak";
    return {"vault/card_daily", text("vault.name.daily"),
            text("vault.about.daily", {{"law", law_name(text, law)}}),
            text(vault_.half_played(daily_vault) ? "vault.continue" : badge, {{"count", daily_streak_}})};
}

void VaultSetupScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const auto face = [&](const std::string& id, const std::string& badge) {
        return CardRow::Face{"vault/card_" + id, text.in("vault.name", id), text.in("vault.about", id),
                             badge};
    };
    const std::string earned = text(
        "vault.stars_of",
        {{"count", stars_in(vault_.heist(), vault_.heist_stars())}, {"most", most_stars_in(vault_.heist())}});
    const bool half_played = std::ranges::any_of(
        named_safes, [this](const NamedSafe& safe) { return vault_.half_played({.law = safe.law}); });
    draw_heading(canvas, text("vault.choose"));
    cards_.draw(canvas, {face("heist", earned), daily_face(),
                         face("safes", half_played ? text("vault.continue") : ""), face("hunt", "")});
}

}  // namespace sg
