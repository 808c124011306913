#include "lab/profile/vault_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "core/vault/rules.hpp"
#include "core/vault/vault_stats.hpp"
#include "lab/profile/save_choice.hpp"

namespace sg::lab {
namespace {

constexpr std::array reported_purposes{VaultPurpose::Free, VaultPurpose::Daily, VaultPurpose::Heist};

VaultStats stats_for(std::span<const VaultGame> games, VaultPurpose purpose) {
    std::vector<VaultGame> chosen;
    std::ranges::copy_if(games, std::back_inserter(chosen),
                         [&](const VaultGame& game) { return game.terms.purpose == purpose; });
    return vault_stats(chosen);
}

Json win_costs_json(const WinCosts& costs) {
    if (costs.wins == 0) return {};
    return {{"spent", costs.mean_spent()}, {"par", costs.mean_par()}};
}

Json vault_totals_json(const VaultStats& stats) {
    return {{"games", stats.games},
            {"wins", stats.wins},
            {"abandoned", stats.abandoned},
            {"win_rate", stats.win_rate()},
            {"stars", stats.stars},
            {"mean_attempts", stats.mean_attempts},
            {"mean_seconds", stats.mean_seconds},
            {"sound_wins", stats.sound_wins},
            {"trips", stats.trips},
            {"attempts", win_costs_json(stats.attempt_costs)},
            {"coins", win_costs_json(stats.coin_costs)}};
}

std::string win_costs_text(const WinCosts& costs, std::string_view unit) {
    if (costs.wins == 0) return "";
    return fmt::format("  {:.1f} {}, par {:.1f}", costs.mean_spent(), unit, costs.mean_par());
}

std::string vault_row(std::string_view name, const VaultStats& stats) {
    return fmt::format("{:<13}{:>5}{:>8}{:>8}{:>8}{:>9.0f}%{:>8}{}{}\n", name, stats.games, stats.wins,
                       stats.abandoned, stats.stars, 100 * stats.win_rate(), stats.sound_wins,
                       win_costs_text(stats.attempt_costs, "attempts"),
                       win_costs_text(stats.coin_costs, "coins"));
}

Json vault_game_json(const VaultGame& game, const VaultView& view) {
    const VaultTerms& terms = game.terms;
    Json guesses = Json::array();
    for (const Attempt& made : view.attempts)
        guesses.push_back(made.answer == Answer::TimedOut ? Json() : Json(made.guess));
    return {{"at", utc_text(game.started)},
            {"purpose", id_of(terms.purpose)},
            {"law", id_of(terms.law)},
            {"heist_safe", terms.heist_safe.empty() ? Json() : Json(terms.heist_safe)},
            {"low", terms.range.low},
            {"high", terms.range.high},
            {"secret", game.secret},
            {"guesses", guesses},
            {"status", id_of(view.status)},
            {"par", view.par},
            {"stars", view.stars},
            {"sound", finish_of(view) == Finish::SoundWin},
            {"trips", or_null(trips_made(view))},
            {"coins", or_null(coins_paid(view))}};
}

std::string vault_game_text(const VaultGame& game, const VaultView& view) {
    const VaultTerms& terms = game.terms;
    std::string text =
        fmt::format("{}  {}{}{}, {} on {}-{}: {}{}\n  secret {}, guesses", utc_text(game.started),
                    id_of(terms.purpose), terms.heist_safe.empty() ? "" : " ", terms.heist_safe,
                    id_of(terms.law), terms.range.low, terms.range.high, id_of(view.status),
                    finish_of(view) == Finish::SoundWin ? " soundly" : "", game.secret);
    for (const Attempt& made : view.attempts)
        text += made.answer == Answer::TimedOut ? " -" : fmt::format(" {}", made.guess);
    text += fmt::format("\n  {} {}, par {}, stars {}", terms.law.toll ? "coins" : "attempts",
                        coins_paid(view).value_or(view.spent), view.par, view.stars);
    if (const std::optional<int> trips = trips_made(view)) text += fmt::format(", trips {}", *trips);
    return text + '\n';
}

}  // namespace

Json vault_json(std::span<const VaultGame> games, const HeistStars& heist_stars) {
    const VaultStats stats = vault_stats(games);
    Json vault = vault_totals_json(stats);
    vault["main_style"] = stats.main_style() ? Json(id_of(*stats.main_style())) : Json();
    for (const Style style : all_styles)
        vault["styles"][std::string(id_of(style))] = stats.styles[static_cast<int>(style)];
    for (const StatsGroup group : all_stats_groups)
        vault[std::string(id_of(group))] = vault_totals_json(vault_stats(games, group));
    for (const VaultPurpose purpose : reported_purposes)
        vault["by_purpose"][std::string(id_of(purpose))] = vault_totals_json(stats_for(games, purpose));
    vault["heist_stars"] = heist_stars;
    return vault;
}

void print_vault(std::span<const VaultGame> games, std::ostream& out) {
    const VaultStats stats = vault_stats(games);
    if (stats.games == 0) return;
    out << "\nVault        games    wins gave up   stars  win rate   sound  cost of a win\n"
        << vault_row("all", stats);
    for (const StatsGroup group : all_stats_groups) out << vault_row(id_of(group), vault_stats(games, group));
    for (const VaultPurpose purpose : reported_purposes)
        out << vault_row(id_of(purpose), stats_for(games, purpose));
    out << fmt::format("{:.1f} attempts a win, {:.0f} s a game. Main style: {}.\n", stats.mean_attempts,
                       stats.mean_seconds, stats.main_style() ? id_of(*stats.main_style()) : "none");
}

void print_vault_history(std::span<const VaultGame> games, int last, bool json, std::ostream& out) {
    JsonListPrinter list(out);
    for (auto game = games.rbegin(); game != games.rend() && last > 0 && out; ++game) {
        const VaultView view = view_of(*game);
        if (!view.over()) continue;
        --last;
        if (json)
            list.add(vault_game_json(*game, view));
        else
            out << vault_game_text(*game, view);
    }
    if (json) list.finish();
}

}  // namespace sg::lab
