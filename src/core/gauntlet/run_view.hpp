// The public state of a run. It leaves out the habit in force, the locked throw, an event's case and a
// vault's secret.
#pragma once

#include "core/gauntlet/fight/round.hpp"
#include "core/gauntlet/map.hpp"
#include "core/gauntlet/offer.hpp"
#include "core/vault/view.hpp"

namespace sg::gauntlet {

// Raise this when a change of rules would make saved moves lead somewhere else.
inline constexpr int rules_version = 4;

enum class RunKind : std::uint8_t { Fresh, Seeded, Daily };
enum class Phase : std::uint8_t { Map, Fight, Offer, Vault, Event, Won, Lost };

inline constexpr auto run_kind_ids = std::to_array<std::string_view>({"fresh", "seeded", "daily"});
constexpr std::string_view id_of(RunKind kind) {
    return run_kind_ids[static_cast<int>(kind)];
}
constexpr std::string_view id_of(Phase phase) {
    return std::array{"map", "fight", "offer", "vault", "event", "won", "lost"}[static_cast<int>(phase)];
}

struct RunSetup {
    // Seeds are below this limit, so that they are short enough to read out and type.
    static constexpr std::uint64_t seeds = 1'000'000'000;

    RunKind kind = RunKind::Fresh;
    std::uint64_t seed = 0;
    int tier = 0;
    int day = 0;  // a Daily's UTC date, in days since 1970
    int glove = 0;
    bool lessons = false;     // the first fights bring in the parts of a fight one at a time
    std::vector<int> locked;  // relics that are never dealt
    bool operator==(const RunSetup&) const = default;
};

// All that a run needs in order to go on from between two stops, or between two rewards.
struct RunState {
    RunSetup setup;
    bool custom = false;
    int difficulty = full_difficulty;
    int act = 0;
    ActMap map;
    std::vector<int> path;  // the lane taken on each floor of this act so far
    Hero hero;
    RunTally tally;
    std::vector<Offer> owed;        // rewards that are still to be dealt
    std::vector<Exchange> watched;  // every round so far, for the Oracle
    std::vector<int> relics_offered;
    std::vector<int> events_met;
    bool operator==(const RunState&) const = default;
};

// All that happened in the last round or call.
struct TurnReport : BlowReport {
    std::optional<Exchange> throws;  // empty for a call
    Stake stake = Stake::Plain;
    std::optional<int> called;    // the habit that was named
    std::optional<int> revealed;  // the habit that was in force, if it has ended or the fight has
    // Set only when the fight is won.
    int coins = 0;
    int recovered = 0;
};

struct EventView {
    int event = 0;
    int tell = 0;
    std::optional<int> chosen;
    int outcome = 0;  // the index of the chosen prize, once there is one
};

struct VaultStop {
    int chamber =
        0;  // from 0; the pot holds the rewards of the chambers before it, and of this one once it is open
    std::array<HeistSafe, Act::chambers> doors;
    VaultView safe;
};

constexpr int score_bonus_percent(int tier) {
    return 25 * tier;
}

struct RunView : RunState {
    Phase phase = Phase::Map;
    // Each field below keeps its last state until a new stop of its kind replaces it.
    Fight fight;
    std::optional<TurnReport> last_turn;
    Offer offer;
    VaultStop vault;
    EventView event;

    bool over() const { return phase == Phase::Won || phase == Phase::Lost; }
    int boss() const { return map.back().front().enemy; }
    // Returns the lanes of the next floor that the player can move to.
    std::vector<int> open_lanes() const;
    // Returns, by floor and lane, whether the player can still reach each node.
    std::vector<std::vector<bool>> reachable_nodes() const;
    int score() const;
    // Returns a hash of the state, for checking replays. It leaves out what is left over from earlier stops.
    std::uint64_t checksum() const;
};

// Returns the setup of that day's Daily run. It is the same for every player: the base tier, a glove drawn by
// the date, and nothing locked.
RunSetup daily_setup(const Content& content, int day);

}  // namespace sg::gauntlet
