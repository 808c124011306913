#include "scenes/vault/vault_options_scene.hpp"

#include "scenes/widgets/cycle.hpp"
#include "scenes/widgets/setting_items.hpp"

namespace sg {
namespace {

MenuItem vault_bound(LiveVault& vault, const char* label_id, int Range::* end,
                     VaultOptions (VaultOptions::*with)(int) const) {
    const auto now = [&vault, end] { return vault.options().range.*end; };
    return {.label_id = label_id,
            .value = [now] { return std::to_string(now()); },
            .adjust = [&vault, now, with](int by) { vault.set_options((vault.options().*with)(now() + by)); },
            .level = [now] { return real(now()) / VaultOptions::highs.high; },
            .accelerates = true};
}

std::vector<MenuItem> vault_option_items(const Context& context, LiveVault& vault) {
    const VaultOptions& options = vault.options();
    const auto attempts_place = [&options] {
        return std::max(options.attempts, VaultOptions::attempt_limits.low - 1);
    };
    return {
        {.label_id = "options.preset",
         .value = [&] { return context.text.in("preset", id_of(options.preset)); },
         .adjust =
             [&](int by) {
                 vault.set_options(options.with_preset(cycled(all_presets, options.preset, by)));
             }},
        vault_bound(vault, "options.low", &Range::low, &VaultOptions::with_low),
        vault_bound(vault, "options.high", &Range::high, &VaultOptions::with_high),
        {.label_id = "options.attempts",
         .value =
             [&] {
                 return options.attempts == VaultOptions::automatic ? context.text("options.automatic")
                                                                    : std::to_string(options.attempts);
             },
         .adjust =
             [&, attempts_place](int by) { vault.set_options(options.with_attempts(attempts_place() + by)); },
         .level = [attempts_place] { return real(attempts_place()) / VaultOptions::attempt_limits.high; }},
        vault_switch(context, vault, "options.hints", &VaultOptions::hints),
        vault_switch(context, vault, "options.dynamic", &VaultOptions::dynamic),
        vault_switch(context, vault, "options.countdown", &VaultOptions::countdown)};
}

}  // namespace

VaultOptionsScene::VaultOptionsScene(const Context& ctx, LiveVault& vault)
    : MenuScreen(ctx, {240, 122, 800, 56}, vault_option_items(ctx, vault)), vault_(vault) {}

void VaultOptionsScene::draw(Canvas& canvas) const {
    const int numbers = vault_.options().range.size();
    draw_heading(canvas, context.text("vault.options"));
    menu.draw(canvas);
    canvas.text(context.text("options.par", {{"count", numbers}, {"par", par_for(numbers)}}),
                {stage.w / 2, 596}, plain(theme::ink, Align::Centre));
    if (vault_.half_played(classic_vault))
        canvas.text(context.text("options.waits"), {stage.w / 2, 632}, caption(theme::gold, Align::Centre));
}

}  // namespace sg
