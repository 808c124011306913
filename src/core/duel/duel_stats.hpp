// A player's Duel statistics, kept as running totals.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"

namespace sg {

struct Tally {
    int wins = 0;
    int losses = 0;
    int draws = 0;

    static Tally of(Outcome outcome);
    void add(Outcome outcome) { *std::array{&wins, &losses, &draws}[index_of(outcome)] += 1; }
    Tally& operator+=(const Tally& other);
    int count(Outcome outcome) const { return std::array{wins, losses, draws}[index_of(outcome)]; }
    int rounds() const { return wins + losses + draws; }
    int lead() const { return wins - losses; }
    // Returns wins divided by all rounds, or 0 before the first round.
    double win_rate() const { return rounds() == 0 ? 0.0 : static_cast<double>(wins) / rounds(); }
    // Returns the win rate as a percentage, rounded to nearest with halves rounded up.
    int win_percent() const;
    bool operator==(const Tally&) const = default;
};

struct DuelStats {
    static constexpr int uses_for_best_throw = 3;

    std::array<Tally, RuleSet::most_gestures> by_throw{};
    int streak = 0;
    int best_streak = 0;
    std::optional<Timestamp> last_played;

    void add(const Round& round);
    const Tally& of(Throw thrown) const { return by_throw[index_of(thrown)]; }
    Tally total() const;
    // Returns the throw with the best win rate, among those used often enough. A tie goes to the most used.
    std::optional<Throw> best_throw() const;
    bool operator==(const DuelStats&) const = default;
};

// The same rounds counted by opponent, and by difficulty.
struct DuelSplits {
    static constexpr int band_width = 25;

    std::map<std::string, Tally> by_opponent;
    std::map<int, Tally> by_difficulty;  // keyed by band_of(difficulty)

    // Rounds a difficulty down to 0, 25, 50, 75 or 100.
    static int band_of(int difficulty) { return difficulty / band_width * band_width; }
    void add(const std::string& opponent, int difficulty, const Tally& tally);
    bool operator==(const DuelSplits&) const = default;
};

// A row of the leaderboard: wins without a loss against one opponent, outside custom matches.
struct Streak {
    static constexpr int table_size = 10;
    static constexpr int shortest = 2;
    static constexpr int initials_size = 3;

    std::int64_t id = 0;
    int length = 0;
    std::string opponent;
    std::string initials;  // empty until the player enters them
    Timestamp at;          // time of the streak's last win
};

// Returns the index of the best throw, chosen as in DuelStats::best_throw.
std::optional<int> best_of(std::span<const Tally> by_throw);
// Returns wins minus losses: 0 at the start, then one value after each round.
std::vector<float> running_lead(std::span<const Exchange> rounds);

}  // namespace sg
