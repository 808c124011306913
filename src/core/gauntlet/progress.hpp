// Progress kept between runs: the bestiary, the high scores and the unlocked tiers.
#pragma once

#include <map>

#include "core/duel/match.hpp"
#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"

namespace sg::gauntlet {

struct BestiaryEntry {
    int met = 0;
    int beaten = 0;
    bool habit_known = false;
    bool operator==(const BestiaryEntry&) const = default;
};

// Keyed by enemy id.
using Bestiary = std::map<std::string, BestiaryEntry, std::less<>>;

struct RunResult {
    std::int64_t id = 0;
    RunSetup setup;
    Timestamp at;
    bool won = false;
    bool custom = false;
    int act = 0;    // from 0
    int floor = 0;  // floor reached in that act, from 1; 0 if none
    int score = 0;
    std::string initials;  // empty until the player enters them
    bool operator==(const RunResult&) const = default;
};

struct Progress {
    static constexpr int table_size = 10;

    Bestiary bestiary;
    std::vector<RunResult> high_scores;  // best first, earlier first on ties; no custom runs
    int runs = 0;                        // finished runs, including custom ones
    int wins = 0;
    int top_tier = 0;        // highest tier won in a non-custom run, plus 1; may exceed the tiers that exist
    int last_daily_day = 0;  // day of the most recent finished Daily
    BestiaryEntry entry_for(std::string_view enemy) const {
        const auto entry = bestiary.find(enemy);
        return entry == bestiary.end() ? BestiaryEntry{} : entry->second;
    }
    // True if the fight shows this enemy's habit. The Oracle's is always shown, because few players would
    // discover how to beat it.
    bool knows_habit_in_fight(const Enemy& enemy) const {
        return enemy.is_oracle() || entry_for(enemy.id).habit_known;
    }
    bool operator==(const Progress&) const = default;
};

// What one move adds to the progress.
struct Feats {
    std::string enemy;  // enemy id, or empty if the bestiary does not change
    BestiaryEntry gained;
    std::optional<RunResult> result;
};

// Returns what `move` adds to the progress. `view` is the state after `move`.
Feats feats_of(const Content& content, const Move& move, const RunView& view, std::int64_t run, Timestamp at);
void add_feats(Progress& progress, const Feats& feats);

}  // namespace sg::gauntlet
