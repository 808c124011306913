// What the player has done in a run. The score, the summary and the feats all read it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace sg::gauntlet {

enum class Measure : std::uint8_t {
    Stops,   // cleared
    Fights,  // won
    Bosses,
    Wins,  // rounds, as are the next two
    Losses,
    Ties,
    Crits,
    RightCalls,
    EarlyCalls,  // right calls that earned the highest payout
    WrongCalls,
    Changes,   // times that an enemy's suspicion filled
    Unseen,    // fights won after a right call, with the suspicion never full
    Chambers,  // vault doors opened
    Purchases,
    // The rest are the highest value reached.
    BestHit,
    MostCoins,
    MostRelics,
    LongestPatience,
    LongestBeat,
};

inline constexpr auto measure_ids = std::to_array<std::string_view>(
    {"stops", "fights", "bosses", "wins", "losses", "ties", "crits", "right_calls", "early_calls",
     "wrong_calls", "changes", "unseen", "chambers", "purchases", "best_hit", "most_coins", "most_relics",
     "longest_patience", "longest_beat"});

constexpr std::string_view id_of(Measure measure) {
    return measure_ids[static_cast<int>(measure)];
}

struct RunTally {
    std::array<int, measure_ids.size()> values{};

    int operator[](Measure measure) const { return values[static_cast<int>(measure)]; }
    // Adds to a count, or raises a highest value.
    void note(Measure measure, int value = 1) {
        int& kept = values[static_cast<int>(measure)];
        kept = measure < Measure::BestHit ? kept + value : std::max(kept, value);
    }
    bool operator==(const RunTally&) const = default;
};

}  // namespace sg::gauntlet
