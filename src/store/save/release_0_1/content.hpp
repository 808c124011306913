// Gauntlet's content as 0.1.0 read it. Throws are 0 for rock, 1 for paper and 2 for scissors.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/gauntlet/stats.hpp"

namespace sg::release_0_1 {

using gauntlet::Modifier;
using gauntlet::Stat;
using gauntlet::Stats;

inline constexpr auto rarity_ids = std::to_array<std::string_view>({"common", "rare", "epic"});
inline constexpr int epic = 2;
inline constexpr int first_special = 3;

struct Effect {
    std::string when;
    std::string rule;  // empty if it is a modifier
    int amount = 1;
    Modifier modifier;
};

struct Affix {
    std::string id;
    int rarity = 0;
    bool curse = false;
    std::string fits;
    bool boon = false;
    std::vector<Effect> effects;
};

struct Grant {
    int affix = 0;
    int rounds = 0;  // 0 is permanent
};

struct Skill {
    std::string id;
    Stats base;
    Stats per_level;
    std::vector<Effect> effects;
    std::optional<Grant> grants;
};

struct Habit {
    struct Cast {
        std::string source;
        int step = 0;
    };

    std::vector<Cast> casts;  // empty for the Oracle
    bool by_outcome = false;  // the casts follow the player's win, loss or draw
};

struct Enemy {
    std::string id;
    int health = 1;
    int armour = 0;
    std::array<int, 3> damage{};
    int cunning = 0;
    Habit habit;
    std::optional<Habit> wounded_habit;
    std::optional<Grant> inflicts;
};

struct Act {
    std::vector<std::vector<std::string>> floors;
    std::vector<int> enemies;
    int boss = 0;
    int vault_low = 1;
    int vault_high = 2;
};

struct Bonus {
    int health = 0;
    int damage = 0;
    int cunning = 0;
};

struct Content {
    std::vector<Affix> affixes;
    std::vector<Skill> skills;
    std::vector<Enemy> enemies;
    std::vector<Act> acts;
    std::map<std::string, int> numbers;  // the top of run.toml
    int tutor = 0;
    Bonus floor;
    Bonus elite;
    std::vector<Bonus> tiers;

    int number(const std::string& key) const { return numbers.at(key); }
};

// 0.1.0 checked these texts before it saved them, so only the limits that keep the arithmetic safe are
// checked again. Throws a std::exception.
Content parse_content(const std::string& affixes, const std::string& skills, const std::string& enemies,
                      const std::string& run);

}  // namespace sg::release_0_1
