#include "overlay/vault/vault_panels.hpp"

#include <algorithm>

#include "core/vault/coach.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

VaultOptions put_terms(const PanelTools& tools, VaultOptions options) {
    const Catalogue& text = tools.text;
    Widgets& ui = tools.ui;
    std::vector<std::string> presets(all_presets.size());
    std::ranges::transform(all_presets, presets.begin(),
                           [&](Preset preset) { return text.in("preset", id_of(preset)); });
    if (int chosen = static_cast<int>(options.preset); ui.combo("preset", "", chosen, presets))
        options = options.with_preset(all_presets[chosen]);

    const auto slider = [&](const char* id, Range limits, int& value, const std::string& shown) {
        return ui.slider(id, {text.in("options", id), limits.low, limits.high, 1, shown}, value);
    };
    if (int low = options.range.low; slider("low", VaultOptions::lows, low, std::to_string(low)))
        options = options.with_low(low);
    if (int high = options.range.high; slider("high", VaultOptions::highs, high, std::to_string(high)))
        options = options.with_high(high);

    // The stop below the lowest number stands for automatic.
    constexpr Range limits{VaultOptions::attempt_limits.low - 1, VaultOptions::attempt_limits.high};
    int attempts = std::max(options.attempts, limits.low);
    if (slider("attempts", limits, attempts,
               options.attempts == VaultOptions::automatic ? text("options.automatic")
                                                           : std::to_string(attempts)))
        options = options.with_attempts(attempts);
    return options;
}

}  // namespace

void put_vault_tuning(const PanelTools& tools) {
    const Catalogue& text = tools.text;
    Widgets& ui = tools.ui;
    LiveVault& vault = tools.games.vault;
    if (vault.can_set_difficulty()) {
        if (int difficulty = vault.difficulty(); tools.difficulty_slider(difficulty))
            vault.set_difficulty(difficulty);
        ui.note(text("overlay.vault_difficulty_about"));
    }

    VaultOptions options = put_terms(tools, vault.options());
    ui.checkbox("dynamic", text("options.dynamic"), options.dynamic);
    ui.checkbox("countdown", text("options.countdown"), options.countdown);
    ui.checkbox("hints", text("options.hints"), options.hints);
    vault.set_options(options);

    if (!vault.in_play()) return;
    const VaultTerms& terms = vault.view().terms;
    if (!terms.follows_options()) ui.note(text("overlay.classic_only"), theme::gold);
    if (vault.change_waits()) ui.note(text("overlay.waits"), theme::gold);
    if (terms.custom) ui.note(text("overlay.vault_custom"), theme::gold);
}

void put_vault_coach(const PanelTools& tools) {
    constexpr std::array colors{theme::player, theme::gold, theme::machine};
    const Catalogue& text = tools.text;
    const LiveVault& vault = tools.games.vault;
    if (!vault.in_play()) {
        tools.ui.note(text("overlay.no_vault"));
        return;
    }

    if (vault.view().terms.law.classic()) {
        const StyleReading reading = read_style(vault.view().attempts);
        tools.ui.heading(text("overlay.style"));
        for (const Style style : all_styles)
            tools.share_meter(text.in("style", id_of(style)), reading.posterior[static_cast<int>(style)],
                              colors[static_cast<int>(style)]);
        tools.ui.note(text.in("coach.live", reading.style ? id_of(*reading.style) : "unsure"), theme::ink);
    }
    const Review review = review_of(vault.view());
    if (review.guesses.empty()) {
        tools.ui.note(text("overlay.no_guess"));
        return;
    }
    tools.share_meter(text("coach.skill"), review.skill, theme::player);
    tools.ui.figure(text("coach.luck"), text("unit.guesses", {{"bits", format_decimal(review.luck_bits, 1)}}),
                    theme::gold);
}

void put_vault_graph(const PanelTools& tools) {
    const LiveVault& vault = tools.games.vault;
    if (!vault.in_play()) {
        tools.ui.note(tools.text("overlay.no_vault"));
        return;
    }
    constexpr float highest_bits = 1.6F;  // a guess has three answers, so it cannot be worth more
    Widgets& ui = tools.ui;
    const VaultView& view = vault.view();
    std::vector<float> worth;
    for (const GuessReview& guess : review_of(view).guesses)
        worth.push_back(static_cast<float>(guess.expected_bits));
    ui.figure(tools.text("overlay.bits"),
              std::to_string(view.attempts.size()) + " / " + std::to_string(view.terms.attempts_allowed()));

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float height = room.y - ImGui::GetTextLineHeightWithSpacing();
    const int columns = std::max(view.terms.attempts_allowed(), 12);
    ui.columns(worth, 0, highest_bits, {room.x, height}, columns);

    // Halving the range is worth one bit.
    const float halving_y = std::round(corner.y + height * (1 - 1 / highest_bits));
    const std::string halving = tools.text("overlay.halving");
    ImGui::GetWindowDrawList()->AddRectFilled(
        {corner.x, halving_y}, {corner.x + room.x, halving_y + 2 * ui.unit()}, ui.color(theme::gold));
    ImGui::SetCursorScreenPos(
        {corner.x + room.x - imgui_width(halving), halving_y - ImGui::GetTextLineHeightWithSpacing()});
    ui.text(halving, theme::gold);

    const float pitch = room.x / real(columns);
    for (std::size_t index = 0; index < view.attempts.size(); ++index) {
        const std::string guess = view.attempts[index].answer == Answer::TimedOut
                                      ? "-"
                                      : std::to_string(view.attempts[index].guess);
        if (imgui_width(guess) > pitch) continue;
        ImGui::SetCursorScreenPos(
            {std::round(corner.x + pitch * (real(index) + 0.5F) - imgui_width(guess) / 2),
             corner.y + height + 6 * ui.unit()});
        ui.text(guess);
    }
}

}  // namespace sg
