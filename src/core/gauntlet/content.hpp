// Gauntlet's data, as loaded from assets. Entries refer to each other by index.
#pragma once

#include <algorithm>

#include "core/gauntlet/affix.hpp"
#include "core/gauntlet/habit.hpp"
#include "core/vault/options.hpp"

namespace sg::gauntlet {

// An affix that is won or inflicted in a fight.
struct Grant {
    int affix = 0;
    int rounds = 1;
};

struct Skill {
    std::string id;
    Stats base;
    Stats per_level;
    std::vector<Effect> effects;  // built-in effects, which work like an affix's
    std::optional<Grant> grants;  // given to all three throws when this special fires
};

struct Enemy {
    std::string id;
    int health = 1;
    int armour = 0;
    std::array<int, 3> damage{};         // indexed by the enemy's Throw
    int cunning = 0;                     // percent chance to feint (break its habit), in rounds that allow it
    Habit habit;                         // empty for the Oracle
    std::optional<Habit> wounded_habit;  // replaces `habit` at half health or less
    std::optional<Grant> inflicts;       // attached to a player's throw that loses to this enemy

    bool is_oracle() const { return habit.casts.empty(); }
};

enum class Stop : std::uint8_t { Fight, Elite, Vault, Rest, Boss };

inline constexpr auto stop_ids = std::to_array<std::string_view>({"fight", "elite", "vault", "rest", "boss"});
constexpr std::string_view id_of(Stop stop) {
    return stop_ids[static_cast<int>(stop)];
}

struct Act {
    static constexpr int most_floors = 8;
    static constexpr int most_lanes = 3;

    std::vector<std::vector<Stop>> floors;  // the last floor has only the boss
    std::vector<int> enemies;
    int boss = 0;
    Range vault;
};

// A bonus added to an enemy's base stats. Health and damage are in percent, cunning in percentage points.
struct EnemyBonus {
    int health = 0;
    int damage = 0;
    int cunning = 0;
};

// Each field is explained in assets/gauntlet/run.toml.
struct Balance {
    int health = 100;
    int rerolls = 0;
    int crit_streak = 3;
    int recharging_damage = 50;
    int boon_rounds = 1;
    int honest_rounds = 0;
    int wins_to_learn = 4;
    int oracle_sure = 50;
    int rest_heal = 0;
    int boss_heal = 0;
    int level_health = 0;
    int fight_experience = 0;
    int elite_experience = 0;
    int boss_experience = 0;
    int level_experience = 1;
    int level_experience_step = 0;
    int rare_chance = 0;
    int epic_chance = 0;
    int special_chance = 0;
    int timed_chance = 0;
    int timed_rounds = 1;
    int spare_attempts = 0;
    int tutor = 0;  // index of the first enemy on the base tier
    EnemyBonus floor;
    EnemyBonus elite;
    std::vector<EnemyBonus> tiers;  // index 0 is the base tier
};

struct Content {
    // `skills` starts with the three throws in order, followed by the special that every run starts with.
    static constexpr int first_special = 3;

    std::vector<Skill> skills;
    std::vector<Affix> affixes;
    std::vector<Enemy> enemies;
    std::vector<Act> acts;
    Balance balance;
};

template <class Entry>
std::optional<int> index_named(const std::vector<Entry>& entries, std::string_view id) {
    const auto found = std::ranges::find(entries, id, &Entry::id);
    if (found == entries.end()) return std::nullopt;
    return static_cast<int>(found - entries.begin());
}

}  // namespace sg::gauntlet
