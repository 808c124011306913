#include "lab/profile/duel_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lab/json.hpp"
#include "lab/profile/save_choice.hpp"
#include "store/duel/duel_table.hpp"

namespace sg::lab {
namespace {

struct GestureTally {
    std::string id;
    Tally tally;
};

// Totals over one or more rule sets. Gestures with the same id are added together.
struct DuelSum {
    std::string rules;
    Tally total;
    std::vector<GestureTally> gestures;
    int streak = 0;  // in the rule set last played
    int best_streak = 0;
    std::optional<Timestamp> last_played;
    DuelSplits splits;

    void add(const RecordBook& book, const DuelStats& stats, const DuelSplits& split) {
        for (const auto& [opponent, tally] : split.by_opponent) splits.by_opponent[opponent] += tally;
        for (const auto& [band, tally] : split.by_difficulty) splits.by_difficulty[band] += tally;
        total += stats.total();
        for (std::size_t index = 0; index < book.gestures.size(); ++index) {
            auto same = std::ranges::find(gestures, book.gestures[index], &GestureTally::id);
            if (same == gestures.end()) same = gestures.insert(same, {book.gestures[index]});
            same->tally += stats.by_throw[index];
        }
        if (stats.last_played >= last_played) streak = stats.streak;
        best_streak = std::max(best_streak, stats.best_streak);
        last_played = std::max(last_played, stats.last_played);
    }

    std::optional<std::string> best_throw() const {
        std::vector<Tally> tallies(gestures.size());
        std::ranges::transform(gestures, tallies.begin(), &GestureTally::tally);
        const std::optional<int> best = best_of(tallies);
        return best ? std::optional(gestures[*best].id) : std::nullopt;
    }
};

struct DuelSums {
    DuelSum all;
    std::vector<DuelSum> played;
};

DuelSums load_duel_sums(Database& db) {
    DuelSums sums;
    for (const RecordBook& book : load_books(db)) {
        const DuelStats stats = load_duel_stats(db, book);
        const DuelSplits splits = load_duel_splits(db, book);
        sums.all.add(book, stats, splits);
        if (stats.total().rounds() > 0)
            sums.played.emplace_back(DuelSum{book.rules_id}).add(book, stats, splits);
    }
    return sums;
}

Json sum_json(const DuelSum& sum) {
    Json duel = tally_json(sum.total);
    if (!sum.rules.empty()) duel["rules"] = sum.rules;
    duel["streak"] = sum.streak;
    duel["best_streak"] = sum.best_streak;
    duel["best_throw"] = or_null(sum.best_throw());
    duel["last_played"] = sum.last_played ? Json(utc_text(*sum.last_played)) : Json();
    for (const auto& [id, tally] : sum.gestures) duel["throws"][id] = tally_json(tally);
    duel["by_opponent"] = duel["by_difficulty"] = Json::object();
    for (const auto& [id, tally] : sum.splits.by_opponent) duel["by_opponent"][id] = tally_json(tally);
    for (const auto& [band, tally] : sum.splits.by_difficulty)
        duel["by_difficulty"][std::to_string(band)] = tally_json(tally);
    return duel;
}

void print_splits(const DuelSplits& splits, std::size_t width, std::ostream& out) {
    if (splits.by_opponent.empty()) return;
    out << '\n' << tally_heading("Opponent", width);
    for (const auto& [id, tally] : splits.by_opponent) out << tally_row(id, tally, width);
    out << '\n' << tally_heading("Difficulty", width);
    for (const auto& [band, tally] : splits.by_difficulty) {
        const std::string top =
            band == full_difficulty ? "" : fmt::format("-{}", band + DuelSplits::band_width - 1);
        out << tally_row(fmt::format("{}{}%", band, top), tally, width);
    }
}

}  // namespace

Json tally_json(const Tally& tally) {
    return {{"rounds", tally.rounds()},
            {"wins", tally.wins},
            {"losses", tally.losses},
            {"draws", tally.draws},
            {"win_rate", tally.win_rate()}};
}

std::string tally_row(std::string_view name, const Tally& tally, std::size_t width) {
    return fmt::format("{:<{}}{:>8}{:>8}{:>8}{:>8}{:>9}%\n", name, width, tally.rounds(), tally.wins,
                       tally.losses, tally.draws, tally.win_percent());
}

std::string tally_heading(std::string_view name, std::size_t width) {
    return fmt::format("{:<{}}  rounds    wins  losses   draws  win rate\n", name, width);
}

Json duel_json(Database& db) {
    const DuelSums sums = load_duel_sums(db);
    Json duel = sum_json(sums.all);
    duel["rule_sets"] = Json::array();
    for (const DuelSum& sum : sums.played) duel["rule_sets"].push_back(sum_json(sum));
    return duel;
}

void print_duel(Database& db, std::ostream& out) {
    const auto [all, played] = load_duel_sums(db);
    std::size_t width = 10;
    for (const GestureTally& gesture : all.gestures) width = std::max(width, gesture.id.size());
    for (const DuelSum& sum : played) width = std::max(width, sum.rules.size());

    out << tally_heading("Duel", width) << tally_row("all", all.total, width);
    for (const auto& [id, tally] : all.gestures) out << tally_row(id, tally, width);
    out << fmt::format("Streak {}, best {}. Best throw: {}. Last played: {}.\n", all.streak, all.best_streak,
                       all.best_throw().value_or("none"),
                       all.last_played ? utc_text(*all.last_played) : "never");
    print_splits(all.splits, width, out);
    if (played.empty() || played.back().rules == RuleSet::classic_id) return;
    out << '\n' << tally_heading("Rule set", width);
    for (const DuelSum& sum : played) out << tally_row(sum.rules, sum.total, width);
}

}  // namespace sg::lab
