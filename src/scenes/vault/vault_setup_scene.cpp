#include "scenes/vault/vault_setup_scene.hpp"

#include "core/stats/vault_stats.hpp"
#include "scenes/widgets/cycle.hpp"
#include "scenes/widgets/labels.hpp"
#include "scenes/widgets/vault_art.hpp"

namespace sg {
namespace {

constexpr Rect options_button{theme::margin, 576, 384, 64};

Rect vault_card(float index) {
    return {theme::margin + 400 * index, 112, 384, 448};
}

}  // namespace

VaultSetupScene::VaultSetupScene(const Context& cabinet)
    : Screen(cabinet),
      daily_streak_(daily_streak(cabinet.session.vault().finished(), cabinet.session.vault().today())) {
    context.session.set_mode(Mode::Vault);
    context.session.vault().leave();
}

std::vector<Hint> VaultSetupScene::hints() const {
    return {{Action::Confirm, "hint.select"}, {Action::Back, "hint.back"}};
}

void VaultSetupScene::handle(const Input& input) {
    const std::pair before{kind_, on_options_};
    if (const int by = input.along(Action::Left, Action::Right); by != 0) {
        kind_ = cycled(all_vault_kinds, kind_, by);
        on_options_ = false;
    }
    if (const int down = input.along(Action::Up, Action::Down); down != 0) on_options_ = down > 0;
    bool pointed_at = options_button.contains(input.pointer);
    on_options_ = on_options_ || pointed_at;
    for (const VaultKind kind : all_vault_kinds) {
        if (!vault_card(real(static_cast<int>(kind))).contains(input.pointer)) continue;
        kind_ = kind;
        on_options_ = false;
        pointed_at = true;
    }
    if (on_options_) kind_ = VaultKind::Classic;
    if (before != std::pair{kind_, on_options_}) context.audio.play("move");

    if (input.action == Action::Confirm || (pointed_at && input.action == Action::Click)) activate();
    if (input.action == Action::Back) context.go_back();
}

void VaultSetupScene::activate() const {
    context.audio.play("confirm");
    if (on_options_)
        context.navigator.open({Place::VaultOptions});
    else
        context.navigator.go({Place::Vault, static_cast<int>(kind_)});
}

std::string VaultSetupScene::badge(VaultKind kind) const {
    const LiveVault& vault = context.session.vault();
    if (vault.half_played(kind)) return context.text("vault.continue");
    if (kind == VaultKind::Daily)
        return context.text(vault.finished_daily() != nullptr ? "vault.daily_done" : "vault.daily_streak",
                            {{"count", daily_streak_}});
    if (kind == VaultKind::Liar) return context.text("vault.liar_badge");
    return vault_title(context.text, {.preset = vault.options().preset, .range = vault.options().range});
}

void VaultSetupScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    draw_heading(canvas, text("vault.choose"));
    for (std::size_t index = 0; index < all_vault_kinds.size(); ++index)
        canvas.panel(vault_card(real(index)), {});
    canvas.panel(vault_card(kind_shown_.value()), on_options_ ? PanelStyle{} : lit_panel(theme::gold));
    for (const VaultKind kind : all_vault_kinds) {
        const Rect card = vault_card(real(static_cast<int>(kind)));
        const float middle = card.centre().x;
        const bool chosen = kind == kind_;
        const float lift =
            10 * std::max(0.0F, 1 - std::abs(kind_shown_.value() - real(static_cast<int>(kind))));
        canvas.sprite(std::string("vault/card_").append(id_of(kind)),
                      Rect::around({middle, card.y + 136 - lift}, 230),
                      {chosen ? theme::white : theme::unchosen});
        canvas.text(text.in("vault.name", id_of(kind)), {middle, card.y + 276},
                    heavy(theme::large + 6, chosen ? theme::gold : theme::ink, Align::Centre));
        draw_paragraph(canvas, text.in("vault.about", id_of(kind)),
                       {card.x + 24, card.y + 302, card.w - 48, 84},
                       caption(chosen ? theme::ink : theme::muted, Align::Centre));
        canvas.text(badge(kind), {middle, card.y + 412}, heavy(theme::body, theme::player, Align::Centre));
    }
    canvas.panel(options_button, on_options_ ? lit_panel(theme::player) : PanelStyle{});
    draw_with_icon(canvas, "sliders", text("vault.options"), options_button.centre(),
                   heavy(theme::body, on_options_ ? theme::ink : theme::muted, Align::Centre));
}

}  // namespace sg
