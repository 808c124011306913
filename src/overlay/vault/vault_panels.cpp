#include "overlay/vault/vault_panels.hpp"

#include "core/vault/coach.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

VaultOptions put_terms(const PanelTools& tools, VaultOptions options) {
    const Catalogue& text = tools.text;
    std::vector<std::string> presets;
    presets.reserve(all_presets.size());
    for (const Preset preset : all_presets) presets.push_back(text.in("preset", id_of(preset)));
    int chosen = static_cast<int>(options.preset);
    if (tools.rows.choice(chosen, presets)) options = options.with_preset(all_presets[chosen]);

    int low = options.range.low;
    if (tools.rows.slider(
            {text("options.low"), VaultOptions::lows.low, VaultOptions::lows.high, 1, std::to_string(low)},
            low))
        options = options.with_low(low);
    int high = options.range.high;
    if (tools.rows.slider({text("options.high"), VaultOptions::highs.low, VaultOptions::highs.high, 1,
                           std::to_string(high)},
                          high))
        options = options.with_high(high);

    constexpr Range limits = VaultOptions::attempt_limits;
    int attempts = std::max(options.attempts, limits.low - 1);
    const std::string shown =
        options.attempts == VaultOptions::automatic ? text("options.automatic") : std::to_string(attempts);
    if (tools.rows.slider({text("options.attempts"), limits.low - 1, limits.high, 1, shown}, attempts))
        options = options.with_attempts(attempts);
    return options;
}

void put_posterior(const PanelTools& tools, const StyleReading& reading) {
    constexpr std::array colors{theme::player, theme::gold, theme::machine};
    std::vector<Bar> bars;
    bars.reserve(all_styles.size());
    for (const Style style : all_styles)
        bars.push_back(tools.share_bar(tools.text.in("style", id_of(style)),
                                       reading.posterior[static_cast<int>(style)],
                                       colors[static_cast<int>(style)]));
    put_heading(tools.canvas, tools.text("overlay.style"));
    put_bars(tools.canvas, bars);
    take_room(8);
    put_note(tools.canvas, tools.text.in("coach.live", reading.style ? id_of(*reading.style) : "unsure"),
             theme::ink);
}

void put_guess_worth(const PanelTools& tools, const Review& review) {
    constexpr float halving_bits = 1;
    const Catalogue& text = tools.text;
    std::vector<float> worth;
    worth.reserve(review.guesses.size());
    for (const GuessReview& guess : review.guesses) worth.push_back(static_cast<float>(guess.expected_bits));
    put_heading(tools.canvas, text("overlay.bits"));
    put_plot(tools.canvas, {worth, 0, 1.6F, halving_bits, 10}, 8 + 2 * overlay_line);
    take_room(8);
    put_bars(tools.canvas, std::array{tools.share_bar(text("coach.skill"), review.skill, theme::player)});
    put_figure(tools.canvas, text("coach.luck"),
               text("unit.guesses", {{"bits", format_decimal(review.luck_bits, 1)}}), theme::gold);
}

}  // namespace

void put_vault_tuning(const PanelTools& tools) {
    const Catalogue& text = tools.text;
    LiveVault& vault = tools.games.vault;
    VaultOptions options = put_terms(tools, vault.options());
    const std::array<std::string, 2> states{text("settings.off"), text("settings.on")};
    tools.rows.toggle(text("options.dynamic"), options.dynamic, states);
    tools.rows.toggle(text("options.countdown"), options.countdown, states);
    tools.rows.toggle(text("options.hints"), options.hints, states);
    vault.set_options(options);

    if (!vault.in_play()) return;
    const VaultTerms& terms = vault.view().terms;
    if (terms.lies()) put_note(tools.canvas, text("overlay.classic_only"), theme::gold);
    if (vault.change_waits()) put_note(tools.canvas, text("overlay.waits"), theme::gold);
    if (terms.custom) put_note(tools.canvas, text("overlay.vault_custom"), theme::gold);
}

void put_vault_coach(const PanelTools& tools) {
    const LiveVault& vault = tools.games.vault;
    if (!vault.in_play()) {
        put_absence(tools.canvas, "icons/vault", tools.text("overlay.no_vault"));
        return;
    }
    if (!vault.view().terms.lies()) put_posterior(tools, read_style(vault.view().attempts));
    const Review review = review_of(vault.view());
    if (review.guesses.empty())
        put_absence(tools.canvas, "icons/chart", tools.text("overlay.no_guess"));
    else
        put_guess_worth(tools, review);
}

}  // namespace sg
