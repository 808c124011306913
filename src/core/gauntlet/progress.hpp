// What lasts from one run to the next: the bestiary, the high scores and the tiers that are open.
#pragma once

#include <map>

#include "core/duel/match.hpp"
#include "core/gauntlet/run_view.hpp"

namespace sg::gauntlet {

struct Acquaintance {
    int met = 0;
    int beaten = 0;
    bool habit_known = false;
    bool operator==(const Acquaintance&) const = default;
};

// By enemy id.
using Bestiary = std::map<std::string, Acquaintance, std::less<>>;

struct RunResult {
    std::int64_t id = 0;
    RunSetup setup;
    Timestamp at;
    bool won = false;
    bool custom = false;
    int act = 0;    // from 0
    int floor = 0;  // reached in that act, from 1; 0 for none
    int score = 0;
    std::string initials;  // empty until signed
    bool operator==(const RunResult&) const = default;
};

struct Progress {
    static constexpr int table_size = 10;

    Bestiary bestiary;
    std::vector<RunResult> high_scores;  // best first, and of equals the earlier; no custom run
    int runs = 0;                        // finished, custom ones too
    int wins = 0;
    int top_tier = 0;        // one above the hardest won outside a custom run; the content may have fewer
    int last_daily_day = 0;  // of the latest Daily that was finished
    Acquaintance acquaintance_with(std::string_view enemy) const {
        const auto entry = bestiary.find(enemy);
        return entry == bestiary.end() ? Acquaintance{} : entry->second;
    }
    bool operator==(const Progress&) const = default;
};

}  // namespace sg::gauntlet
