#include "lab/profile/stats.hpp"

#include <fmt/format.h>

#include "lab/json.hpp"
#include "lab/profile/duel_report.hpp"
#include "lab/profile/vault_report.hpp"
#include "store/gauntlet/gauntlet_table.hpp"
#include "store/online/online_table.hpp"
#include "store/vault/vault_table.hpp"

namespace sg::lab {
namespace {

int best_score(const gauntlet::Progress& progress) {
    return progress.high_scores.empty() ? 0 : progress.high_scores.front().score;
}

Json gauntlet_json(const gauntlet::Progress& progress) {
    Json feats = Json::array();
    for (const auto& [id, run] : progress.feats) feats.push_back(id);
    return {{"runs", progress.runs},
            {"wins", progress.wins},
            {"best_score", best_score(progress)},
            {"feats", feats}};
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
                    {"vault", vault_json(games, load_heist_stars(*save))},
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
