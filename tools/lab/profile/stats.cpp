#include "lab/profile/stats.hpp"

#include <fmt/format.h>

#include "core/vault/vault_stats.hpp"
#include "lab/json.hpp"
#include "lab/profile/duel_report.hpp"
#include "store/gauntlet/gauntlet_table.hpp"
#include "store/online/online_table.hpp"
#include "store/vault/vault_table.hpp"

namespace sg::lab {
namespace {

Json vault_totals_json(const VaultStats& stats) {
    return {{"games", stats.games},
            {"wins", stats.wins},
            {"abandoned", stats.abandoned},
            {"win_rate", stats.win_rate()},
            {"stars", stats.stars},
            {"mean_attempts", stats.mean_attempts},
            {"mean_seconds", stats.mean_seconds}};
}

Json vault_json(std::span<const VaultGame> games) {
    const VaultStats stats = vault_stats(games);
    Json vault = vault_totals_json(stats);
    vault["main_style"] = stats.main_style() ? Json(id_of(*stats.main_style())) : Json();
    for (const Style style : all_styles)
        vault["styles"][std::string(id_of(style))] = stats.styles[static_cast<int>(style)];
    for (const StatsGroup group : all_stats_groups)
        vault[std::string(id_of(group))] = vault_totals_json(vault_stats(games, group));
    return vault;
}

std::string vault_row(std::string_view name, const VaultStats& stats) {
    return fmt::format("{:<13}{:>5}{:>8}{:>8}{:>8}{:>9.0f}%\n", name, stats.games, stats.wins,
                       stats.abandoned, stats.stars, 100 * stats.win_rate());
}

void print_vault(std::span<const VaultGame> games, std::ostream& out) {
    const VaultStats stats = vault_stats(games);
    if (stats.games == 0) return;
    out << "\nVault        games    wins gave up   stars  win rate\n" << vault_row("all", stats);
    for (const StatsGroup group : all_stats_groups) out << vault_row(id_of(group), vault_stats(games, group));
    out << fmt::format("{:.1f} attempts a win, {:.0f} s a game. Main style: {}.\n", stats.mean_attempts,
                       stats.mean_seconds, stats.main_style() ? id_of(*stats.main_style()) : "none");
}

int best_score(const gauntlet::Progress& progress) {
    return progress.high_scores.empty() ? 0 : progress.high_scores.front().score;
}

Json gauntlet_json(const gauntlet::Progress& progress) {
    return {{"runs", progress.runs}, {"wins", progress.wins}, {"best_score", best_score(progress)}};
}

void print_gauntlet_totals(const gauntlet::Progress& progress, std::ostream& out) {
    if (progress.runs == 0) return;
    out << "\nGauntlet      runs    wins  best score\n"
        << fmt::format("{:<10}{:>8}{:>8}{:>12}\n", "all", progress.runs, progress.wins, best_score(progress));
}

}  // namespace

void print_stats(ChosenSave& chosen, bool json, std::ostream& out) {
    const SharedDatabase& save = chosen.db;
    const std::vector<VaultGame> games = load_vault_games(*save);
    const gauntlet::Progress progress = gauntlet::load_progress(*save);
    const Tally online = load_online_tally(*save);
    if (json) {
        print_json({{"profile", chosen.profile_name()},
                    {"duel", duel_json(*save)},
                    {"vault", vault_json(games)},
                    {"gauntlet", gauntlet_json(progress)},
                    {"online", tally_json(online)}},
                   out);
    } else {
        print_duel(*save, out);
        print_vault(games, out);
        print_gauntlet_totals(progress, out);
        if (online.rounds() > 0) out << '\n' << tally_heading("Online", 10) << tally_row("all", online, 10);
    }
}

}  // namespace sg::lab
