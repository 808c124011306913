#include "overlay/vault/vault_panels.hpp"

#include <algorithm>

#include "core/vault/coach/coach.hpp"
#include "overlay/vault/law_panel.hpp"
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

// The words come from the same probabilities as the meters, so that they cannot disagree.
void put_style(const PanelTools& tools, const VaultView& view) {
    constexpr int least_guesses = 3;
    constexpr std::array colors{theme::player, theme::gold, theme::machine};
    const Catalogue& text = tools.text;
    tools.ui.heading(text("overlay.style"));
    const auto timeouts = std::ranges::count(view.attempts, Answer::TimedOut, &Attempt::answer);
    if (std::ssize(view.attempts) - timeouts < least_guesses) {
        tools.ui.note(text("overlay.style_early", {{"count", least_guesses}}));
        return;
    }
    const StyleReading reading = read_style(view.attempts);
    for (const Style style : all_styles)
        tools.share_meter(text.in("style", id_of(style)), reading.posterior[static_cast<int>(style)],
                          colors[static_cast<int>(style)]);
    const Style likeliest =
        all_styles[std::ranges::max_element(reading.posterior) - reading.posterior.begin()];
    tools.ui.note(text(reading.style ? "overlay.style_named" : "overlay.style_leaning",
                       {{"style", text.in("style", id_of(likeliest))}}),
                  theme::ink);
}

void put_review(const PanelTools& tools, const Review& review) {
    const Catalogue& text = tools.text;
    const GuessReview& last = review.guesses.back();
    const auto pair = [](const std::string& yours, const std::string& best) { return yours + " / " + best; };
    const auto in_all = [&](int cost) { return worst_case_text(text, last.spent_before + cost); };
    tools.ui.heading(text("overlay.last_guess"));
    tools.ui.figure(text("overlay.worst_case"), pair(in_all(last.worst_case), in_all(last.best_worst_case)),
                    last.worst_case > last.best_worst_case ? theme::machine : theme::ink);
    tools.ui.figure(text("overlay.expected_bits"),
                    pair(format_decimal(last.expected_bits, 2), format_decimal(last.best_bits, 2)));
    tools.ui.heading(text("overlay.whole_game"));
    tools.share_meter(text("overlay.skill"), review.skill, theme::player);
    tools.ui.figure(text("overlay.luck"), format_decimal(review.luck_bits, 1), theme::gold);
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
    const LiveVault& vault = tools.games.vault;
    if (!vault.in_play()) {
        tools.ui.note(tools.text("overlay.no_vault"));
        return;
    }
    if (const Review& review = tools.vault_analysis().review(); review.guesses.empty())
        tools.ui.note(tools.text("overlay.no_guess"));
    else
        put_review(tools, review);
    if (vault.view().terms.law.classic()) put_style(tools, vault.view());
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
    for (const GuessReview& guess : tools.vault_analysis().review().guesses)
        worth.push_back(static_cast<float>(guess.expected_bits));
    ui.figure(tools.text("overlay.bits"),
              std::to_string(view.spent) + " / " + std::to_string(view.terms.attempts_allowed()));

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float height = room.y - ImGui::GetTextLineHeightWithSpacing();
    // A toll limits coins and not attempts.
    const int columns =
        std::max(view.terms.law.toll ? static_cast<int>(worth.size()) : view.terms.attempts_allowed(), 12);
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
