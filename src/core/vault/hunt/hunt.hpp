// The rules of Set the safe: the player picks a secret, and the machine hunts it with a plan fixed
// beforehand.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/duel/match.hpp"
#include "core/range.hpp"

namespace sg {

inline constexpr Range hunt_range{1, 100};
inline constexpr int hunt_guesses = 5;

// A whole higher-or-lower search, as the numbers that it can reach. Five guesses reach 31 numbers only if
// each guess is the middle one of those left, so the numbers fix the order too.
struct HuntPlan {
    static constexpr int size = (1 << hunt_guesses) - 1;

    std::array<int, size> numbers{};  // ascending

    bool covers(int number) const;
    // Returns the guesses made against `secret`. The last is the secret if the plan covers it.
    std::vector<int> path_to(int secret) const;
    // Returns the numbers with spaces between. This text is what is sealed and saved.
    std::string text() const;
    bool operator==(const HuntPlan&) const = default;
};

// Reads what `HuntPlan::text` wrote. Returns nothing for any other text.
std::optional<HuntPlan> parse_hunt_plan(std::string_view text);

// The targets are set so that a player who picks at random wins 53 matches in 100.
struct HuntScore {
    static constexpr int holds_to_win = 6;
    static constexpr int cracks_to_lose = 3;

    int held = 0;
    int cracked = 0;

    int rounds() const { return held + cracked; }
    bool won() const { return held >= holds_to_win; }
    bool over() const { return won() || cracked >= cracks_to_lose; }
    HuntScore after(bool caught) const { return {held + (caught ? 0 : 1), cracked + (caught ? 1 : 0)}; }
    bool operator==(const HuntScore&) const = default;
};

struct SealedPlan {
    HuntPlan plan;
    Seal seal;

    bool operator==(const SealedPlan&) const = default;
};

struct HuntRound {
    int secret = 0;
    HuntPlan plan;
    Seal seal;
    HuntScore score;  // after this round

    bool caught() const { return plan.covers(secret); }
    bool operator==(const HuntRound&) const = default;
};

// Counts over every round that the player has played.
struct HuntTotals {
    int rounds = 0;
    int caught = 0;

    bool operator==(const HuntTotals&) const = default;
};

}  // namespace sg
