// Progress kept between runs: what has been met, the feats, the results and the unlocked tiers. It names
// content by id, so that it outlasts changes to the content files.
#pragma once

#include <map>
#include <set>

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"

namespace sg::gauntlet {

using Ids = std::set<std::string, std::less<>>;

struct BestiaryEntry {
    int met = 0;
    int beaten = 0;
    Ids habits;  // those that were revealed or rightly called
    bool operator==(const BestiaryEntry&) const = default;
};

// Keyed by enemy id. Bosses are enemies too.
using Bestiary = std::map<std::string, BestiaryEntry, std::less<>>;

// What the hero held at the end of a run. Empty for a run that ended in 0.1.0.
struct FinalBuild {
    struct Entry {
        std::string skill;
        int level = 1;
        std::vector<std::string> affixes;  // permanent ones
        bool operator==(const Entry&) const = default;
    };

    std::string glove;
    std::vector<std::string> relics;
    std::vector<Entry> skills;
    bool operator==(const FinalBuild&) const = default;
};

struct RunResult {
    std::int64_t id = 0;
    RunSetup setup;  // only the kind, the seed, the tier and the day
    Timestamp at;
    bool won = false;
    bool custom = false;
    int act = 0;    // from 0
    int floor = 0;  // floor reached in that act, from 1; 0 if none
    int score = 0;
    std::string initials;  // empty until the player enters them
    FinalBuild build;
    std::string killer;        // enemy id; empty if the run was won or given up
    std::string killer_habit;  // the habit that was in force
    bool operator==(const RunResult&) const = default;
};

struct Progress {
    static constexpr int table_size = 10;
    static constexpr int history_size = 100;
    static constexpr int lesson_fights = 3;

    int runs = 0;  // finished runs, including custom ones
    int wins = 0;
    int ranked_runs = 0;  // the same two, without custom runs
    int ranked_wins = 0;
    int top_tier = 0;    // highest tier won in a non-custom run, plus 1; may exceed the tiers that exist
    int fights_won = 0;  // not counting those of 0.1.0, whose fights had other rules
    Bestiary bestiary;
    Ids relics;  // those that have been offered
    Ids events;
    std::map<std::string, std::int64_t, std::less<>> feats;  // each with the id of the run that earned it
    std::vector<RunResult> high_scores;  // best first, earlier first on ties; no custom runs
    std::vector<RunResult> history;      // newest first
    std::set<int> daily_days;            // of every finished Daily

    BestiaryEntry entry_for(std::string_view enemy) const {
        const auto entry = bestiary.find(enemy);
        return entry == bestiary.end() ? BestiaryEntry{} : entry->second;
    }
    // Takes the `feat` of a relic or a glove.
    bool unlocks(const Content& content, std::optional<int> feat) const {
        return !feat || feats.contains(content.feats[*feat].id);
    }
    bool operator==(const Progress&) const = default;
};

// What one move adds to the progress.
struct Gains {
    std::int64_t run = 0;
    std::string enemy;  // enemy id, or empty if the bestiary does not change
    BestiaryEntry entry;
    Ids relics;
    Ids events;
    Ids feats;
    std::optional<RunResult> result;

    bool empty() const {
        return enemy.empty() && relics.empty() && events.empty() && feats.empty() && !result;
    }
};

FinalBuild final_build(const Content& content, const Hero& hero);
// `view` is a run that is over.
RunResult result_of(const Content& content, const RunView& view, std::int64_t run, Timestamp at);

// Returns what `move` adds to `progress`. `view` is the state after `move`.
Gains gains_of(const Content& content, const Progress& progress, const Move& move, const RunView& view,
               std::int64_t run, Timestamp at);
void add_gains(Progress& progress, const Gains& gains);

// Returns the count that a feat compares with `at_least`. `tally` is that of one run.
int count_toward(const Feat& feat, const Progress& progress, const RunTally& tally = {});
// Returns the relics whose feats have not been earned.
std::vector<int> locked_relics(const Content& content, const Progress& progress);

}  // namespace sg::gauntlet
