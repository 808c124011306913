// The public state of a run. It leaves out the enemy's locked throw and a vault's secret.
#pragma once

#include "core/gauntlet/map.hpp"
#include "core/gauntlet/offer.hpp"
#include "core/gauntlet/riddle.hpp"
#include "core/vault/view.hpp"

namespace sg::gauntlet {

enum class RunKind : std::uint8_t { Fresh, Seeded, Daily };
enum class Phase : std::uint8_t { Map, Fight, Offer, Vault, Won, Lost };

inline constexpr auto run_kind_ids = std::to_array<std::string_view>({"fresh", "seeded", "daily"});
constexpr std::string_view id_of(RunKind kind) {
    return run_kind_ids[static_cast<int>(kind)];
}
constexpr std::string_view id_of(Phase phase) {
    return std::array{"map", "fight", "offer", "vault", "won", "lost"}[static_cast<int>(phase)];
}

struct RunSetup {
    // Seeds are below this limit, so that they are short enough to read out and type.
    static constexpr std::uint64_t seeds = 1'000'000'000;

    RunKind kind = RunKind::Fresh;
    std::uint64_t seed = 0;
    int tier = 0;
    int day = 0;  // a Daily's UTC date, in days since 1970
    bool operator==(const RunSetup&) const = default;
};

struct Chip {
    int slot = 0;
    Attached attached;
    bool operator==(const Chip&) const = default;
};

// All that happened in the last round.
struct RoundReport {
    Exchange throws;
    Blow blow;
    bool feint = false;
    bool habit_learned = false;  // the habit was learned in this round
    std::vector<Chip> gained;
    std::vector<Chip> expired;
    // Set only when the round ends the fight.
    int experience = 0;
    int recovered = 0;  // health restored after a boss
};

struct RunTally {
    int stops = 0;  // stops cleared
    int wins = 0;
    int losses = 0;
    int ties = 0;
    int crits = 0;
    int best_hit = 0;
};

constexpr int score_bonus_percent(int tier) {
    return 25 * tier;
}

struct RunView {
    RunSetup setup;
    Phase phase = Phase::Map;
    bool custom = false;
    int difficulty = full_difficulty;
    int act = 0;
    ActMap map;
    std::vector<int> path;  // the lane taken on each floor of this act so far
    Hero hero;
    RunTally tally;
    // Each field below keeps its last state until a new fight, offer or vault replaces it.
    Fight fight;
    std::optional<RoundReport> last_round;
    Offer offer;
    VaultView vault;
    Riddle riddle = Riddle::Even;

    bool over() const { return phase == Phase::Won || phase == Phase::Lost; }
    // Returns the lanes of the next floor that the player can move to.
    std::vector<int> open_lanes() const;
    // Returns, by floor and lane, whether the player can still reach each node.
    std::vector<std::vector<bool>> reachable_nodes() const;
    int score() const;
    // Returns a hash of everything that a move can change, for checking replays.
    std::uint64_t checksum() const;
};

// Returns the setup of that day's Daily run. It is the same for every player, and uses the base tier.
RunSetup daily_setup(int day);

}  // namespace sg::gauntlet
