#include "core/vault/vault_stats.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/vault/narrowing.hpp"
#include "core/vault/rules.hpp"
#include "core/vault/solver.hpp"
#include "core/vault/solvers/liar.hpp"

namespace sg {
namespace {

constexpr std::ptrdiff_t most_style_points = 200;
constexpr std::ptrdiff_t most_game_costs = 12;

template <class Item>
void keep_last(std::vector<Item>& items, std::ptrdiff_t count) {
    if (std::ssize(items) > count) items.erase(items.begin(), items.end() - count);
}

std::size_t attempts_column(std::size_t attempts) {
    return std::min<std::size_t>(attempts, VaultStats::most_attempts);
}

// Returns the game's point on the style chart, or nothing if it has fewer than two guesses.
std::optional<StylePoint> style_point_of(std::span<const Attempt> attempts, std::optional<Style> style) {
    double off_centre = 0;
    double stride = 0;
    int guesses = 0;
    int previous = 0;
    for (const Attempt& made : attempts) {
        if (made.answer == Answer::TimedOut) continue;
        // Either middle of an even range counts as the middle.
        const int from_middle = std::abs(2 * made.guess - made.open.low - made.open.high) / 2;
        const int to_end = (made.open.size() - 1) / 2;
        off_centre += static_cast<double>(from_middle) / std::max(1, to_end);
        if (guesses++ > 0) stride += static_cast<double>(std::abs(made.guess - previous)) / made.open.size();
        previous = made.guess;
    }
    if (guesses < 2) return std::nullopt;
    return StylePoint{static_cast<float>(off_centre / guesses), static_cast<float>(stride / (guesses - 1)),
                      style};
}

// Returns the share of games that perfect play wins on each attempt, or nothing if that is not known.
std::vector<double> perfect_shares(const VaultTerms& terms) {
    if (terms.law.classic()) return halving_shares(terms.range.size());
    if (terms.law == liar_law && terms.range.size() == liar_range.size()) return liar_shares();
    return {};
}

void count_vault_win(VaultStats& stats, const VaultView& view) {
    ++stats.wins;
    if (finish_of(view) == Finish::SoundWin) ++stats.sound_wins;
    stats.stars += view.stars;
    ++stats.wins_by_stars.at(view.stars);
    stats.mean_attempts += static_cast<double>(view.attempts.size());
    WinCosts& costs = view.terms.law.toll ? stats.coin_costs : stats.attempt_costs;
    costs = {costs.wins + 1, costs.spent + view.spent, costs.par + view.par};

    const std::vector<double> shares = perfect_shares(view.terms);
    if (!shares.empty()) ++stats.wins_by_attempts[attempts_column(view.attempts.size())];
    for (std::size_t attempts = 1; attempts < shares.size(); ++attempts)
        stats.perfect_by_attempts[attempts_column(attempts)] += shares[attempts];
}

void count_vault_guesses(VaultStats& stats, const VaultView& view) {
    for (const Attempt& made : view.attempts) {
        if (!view.terms.range.contains(made.guess)) continue;
        ++stats.guesses;
        ++stats.guess_heat[bin_in(view.terms.range, made.guess, VaultStats::heat_map_bins)];
    }
    if (!view.terms.law.classic()) return;
    const std::optional<Style> style = read_style(view.attempts).style;
    if (style) ++stats.styles[static_cast<int>(*style)];
    if (const auto point = style_point_of(view.attempts, style)) stats.points.push_back(*point);
}

}  // namespace

StatsGroup stats_group_of(const VaultTerms& terms) {
    if (terms.law.classic()) return terms.hints ? StatsGroup::WithHints : StatsGroup::WithoutHints;
    for (const StatsGroup group : all_stats_groups)
        if (law_named(id_of(group)) == terms.law) return group;
    return StatsGroup::Mixed;
}

Finish finish_of(const VaultView& view) {
    if (view.status != VaultStatus::Won) return Finish::Loss;
    return view.slips == 0 ? Finish::SoundWin : Finish::RiskyWin;
}

std::optional<int> trips_made(const VaultView& view) {
    return view.trips_left ? std::optional(view.terms.law.trips - *view.trips_left) : std::nullopt;
}

std::optional<int> coins_paid(const VaultView& view) {
    return view.coins_left ? std::optional(view.terms.attempts_allowed() - *view.coins_left) : std::nullopt;
}

std::optional<Style> VaultStats::main_style() const {
    const auto most = std::ranges::max_element(styles) - styles.begin();
    if (styles[most] == 0) return std::nullopt;
    return all_styles[most];
}

VaultStats vault_stats(std::span<const VaultGame> games, std::optional<StatsGroup> group, VaultStats stats) {
    stats.mean_attempts *= stats.wins;
    stats.mean_seconds *= stats.games - stats.abandoned;
    for (const VaultGame& game : games) {
        if (group && stats_group_of(game.terms) != *group) continue;
        const VaultView view = view_of(game);
        if (!view.over()) continue;
        ++stats.games;
        stats.started.push_back(game.started);
        stats.trips += trips_made(view).value_or(0);
        stats.costs.push_back({view.spent, view.par, finish_of(view)});
        count_vault_guesses(stats, view);
        if (view.status == VaultStatus::Won) count_vault_win(stats, view);
        if (view.status == VaultStatus::Abandoned) {
            ++stats.abandoned;
            ++stats.abandoned_after[attempts_column(view.attempts.size())];
        } else {
            stats.mean_seconds += std::max(game.clock_ms, game.moves.back().at_ms) / 1000.0;
        }
    }
    // Convert both sums to means.
    stats.mean_attempts /= std::max(1, stats.wins);
    stats.mean_seconds /= std::max(1, stats.games - stats.abandoned);
    keep_last(stats.points, most_style_points);
    keep_last(stats.costs, most_game_costs);
    return stats;
}

int daily_streak(std::span<const VaultGame> games, int today) {
    std::set<int> won;
    bool decided_today = false;
    for (const VaultGame& game : games) {
        if (!game.terms.daily()) continue;
        const VaultView view = view_of(game);
        if (view.status == VaultStatus::Won) won.insert(game.terms.day);
        if (view.over() && game.terms.day == today) decided_today = true;
    }
    int streak = 0;
    for (int day = decided_today ? today : today - 1; won.contains(day); --day) ++streak;
    return streak;
}

}  // namespace sg
