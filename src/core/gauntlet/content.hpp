// Gauntlet's data, as loaded from assets. Entries refer to each other by index. docs/gauntlet.md explains
// each key.
#pragma once

#include <algorithm>

#include "core/gauntlet/effect.hpp"
#include "core/gauntlet/fight/habit.hpp"
#include "core/gauntlet/tally.hpp"
#include "core/vault/heist.hpp"

namespace sg::gauntlet {

enum class Rarity : std::uint8_t { Common, Rare, Epic };
// A Bargain is an affix that the player can pick, but that has a drawback. A Curse is never offered on a
// card.
enum class Nature : std::uint8_t { Gift, Bargain, Curse };
enum class Fit : std::uint8_t { Any, Throw, Special };
enum class Stop : std::uint8_t { Fight, Elite, Boss, Vault, Rest, Shop, Event };

// Ids in enum order, used in data files, text ids and art file names.
inline constexpr auto rarity_ids = std::to_array<std::string_view>({"common", "rare", "epic"});
inline constexpr auto nature_ids = std::to_array<std::string_view>({"gift", "bargain", "curse"});
inline constexpr auto fit_ids = std::to_array<std::string_view>({"any", "throw", "special"});
inline constexpr auto stop_ids =
    std::to_array<std::string_view>({"fight", "elite", "boss", "vault", "rest", "shop", "event"});

constexpr std::string_view id_of(Rarity rarity) {
    return rarity_ids[static_cast<int>(rarity)];
}
constexpr std::string_view id_of(Stop stop) {
    return stop_ids[static_cast<int>(stop)];
}

struct Affix {
    std::string id;
    Rarity rarity = Rarity::Common;
    Nature nature = Nature::Gift;
    Fit fits = Fit::Any;
    bool boon = false;  // a card may offer it for a few rounds, on all three throws
    std::vector<Effect> effects;
};

// An affix that is won or inflicted in a fight.
struct Grant {
    int affix = 0;
    int rounds = 1;
    auto operator<=>(const Grant&) const = default;
};

struct Skill {
    std::string id;
    Stats base;
    Stats per_level;
    std::vector<Effect> effects;  // built-in effects, which work like an affix's
    std::optional<Grant> grants;  // given to all three throws when this special fires
};

// Something to achieve, which unlocks the relics and gloves that name it.
struct Feat {
    // What is counted: a Measure within one run, or finished runs over all time.
    enum class Scope : std::uint8_t { Run, Runs, RunsWon, RunsLost, TierWon };

    std::string id;
    Scope scope = Scope::Run;
    Measure measure = Measure::Stops;
    int at_least = 1;
};

struct Relic {
    std::string id;
    Rarity rarity = Rarity::Common;
    std::string build;     // relics of a build that the player has begun are dealt more often; may be empty
    bool follows = false;  // dealt only to a player who holds another relic of its build
    std::optional<int> feat;
    std::vector<Effect> effects;
};

// A starting kit.
struct Glove {
    std::string id;
    int special = 0;  // index of a skill
    int health = 1;
    int coins = 0;
    std::string build;
    std::optional<int> feat;
    std::vector<Effect> effects;
};

// A stretch of an enemy's health bar, between two marks. It takes a new habit as each begins.
struct Form {
    int from_health = 100;    // it begins when the enemy has this percent of its health or less
    std::vector<int> family;  // indexes of habits
    std::vector<Effect> effects;
    bool transforms = true;  // false if it keeps the family and the effects of the form before
};

struct Enemy {
    static constexpr int largest_family = 5;

    std::string id;
    int health = 1;
    int armour = 0;
    int damage = 1;
    int meter = 3;  // the suspicion at which it changes its habit
    std::vector<Form> forms;
    std::vector<std::vector<Stake>> rhythm;  // bars, which are played in a shuffled order
    std::optional<Grant> inflicts;           // on a Curse stake
};

// Effects that a throw is dealt for one round.
struct Trick {
    std::string id;
    bool has_catch = false;  // it has a drawback, which some relics reward
    std::vector<Effect> effects;
};

// What an event gives or takes.
struct Prize {
    int coins = 0;
    int health = 0;  // never kills
    int max_health = 0;
    int upgrades = 0;             // levels for the throw that has fewest
    std::optional<Rarity> relic;  // a choice of relics of at least this rarity
    std::optional<Rarity> card;   // the same, of affixes
    std::optional<int> affix;     // attached for good to a throw
};

struct EventChoice {
    int price = 0;
    std::vector<Prize> prizes;  // one for each of the event's cases, or one for all
};

struct Event {
    // What decides the case: chance, or the player's commonest or last throw in this run.
    enum class Basis : std::uint8_t { Chance, Favourite, LastThrow };
    // One of the ways that things may really be. The player sees only its tell.
    struct Case {
        int weight = 1;
        int tell = 0;  // number of a line of text, from 1; 0 for none
    };

    std::string id;
    Basis basis = Basis::Chance;
    std::vector<Case> cases;
    std::vector<EventChoice> choices;
};

struct Act {
    static constexpr int most_floors = 8;
    static constexpr int most_lanes = 3;
    static constexpr int chambers = 3;

    std::vector<std::vector<Stop>> floors;  // the last floor has only the boss
    std::vector<int> enemies;
    std::vector<int> bosses;
    std::array<std::vector<HeistSafe>, chambers> doors;  // each chamber of a vault draws one
};

// Percent added to an enemy's base stats.
struct EnemyBonus {
    int health = 0;
    int damage = 0;
};

// A tier has its own bonus and effects, and those of all the tiers below it.
struct Tier {
    std::string id;
    EnemyBonus bonus;
    std::vector<Effect> effects;
};

// Each field is explained in assets/gauntlet/run.toml.
struct Balance {
    int rerolls = 0;
    int track = 3;
    int tie_blow = 0;
    int tie_cools = 1;
    int loss_cools = 2;
    int trick_deals = 1;
    int calm_rounds = 8;
    int last_round = 30;
    int fury_damage = 0;
    int change_fury = 0;
    int change_blow = 0;
    int wrong_call_blow = 0;
    int crit_streak = 4;
    int purse_coins = 0;
    int overkill_coins = 0;
    int mend_health = 0;
    int oracle_sure = 50;
    int rest_heal = 0;
    int boss_heal = 0;
    int level_health = 0;
    int fight_coins = 0;
    int elite_coins = 0;
    int boss_coins = 0;
    int vault_coins = 0;
    int skip_coins = 0;
    int rare_chance = 0;
    int epic_chance = 0;
    int special_chance = 0;
    int relic_chance = 0;
    int timed_chance = 0;
    int timed_rounds = 1;
    int build_weight = 1;
    int service_price = 0;
    int tutor = 0;  // index of the first enemy of a player's first run
    std::array<int, 3> call_damage{};
    std::array<int, 3> relic_prices{};  // by Rarity
    std::array<int, 3> affix_prices{};
    std::array<int, 2> lesson_health{};
    std::array<StakeTerms, stake_ids.size()> stakes;
    EnemyBonus floor;
    EnemyBonus elite;

    const StakeTerms& terms_of(Stake stake) const { return stakes[static_cast<int>(stake)]; }
};

struct Content {
    // `skills` starts with the three throws in order. The rest are specials.
    static constexpr int first_special = 3;

    std::vector<Skill> skills;
    std::vector<Affix> affixes;
    std::vector<Feat> feats;
    std::vector<Relic> relics;
    std::vector<Glove> gloves;  // the first needs no feat
    std::vector<Habit> habits;
    std::vector<Enemy> enemies;  // bosses too
    std::vector<Event> events;
    std::vector<Act> acts;
    std::vector<Tier> tiers;  // index 0 is the base tier
    std::vector<Trick> tricks;
    Balance balance;

    bool is_boss(int enemy) const {
        return std::ranges::any_of(acts,
                                   [&](const Act& act) { return std::ranges::count(act.bosses, enemy) > 0; });
    }
};

template <class Entry>
std::optional<int> index_named(const std::vector<Entry>& entries, std::string_view id) {
    const auto found = std::ranges::find(entries, id, &Entry::id);
    if (found == entries.end()) return std::nullopt;
    return static_cast<int>(found - entries.begin());
}

}  // namespace sg::gauntlet
