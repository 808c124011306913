// The player's character in a run: health, coins, skills with their affixes, and relics.
#pragma once

#include "core/gauntlet/content.hpp"

namespace sg::gauntlet {

struct Attached {
    static constexpr int permanent = 0;

    int affix = 0;
    int rounds = permanent;  // rounds left, including the next one

    bool timed() const { return rounds != permanent; }
    bool operator==(const Attached&) const = default;
};

// An affix, and the slot of the skill that it is on.
struct Chip {
    int slot = 0;
    Attached attached;
    bool operator==(const Chip&) const = default;
};

struct HeldSkill {
    // The most permanent affixes that cards can give one skill. This leaves room on screen for timed affixes
    // too.
    static constexpr int most_drafted = 6;
    static constexpr int most_affixes = 9;

    int skill = 0;
    int level = 1;
    int wait = 0;  // rounds until a special is ready
    std::vector<Attached> affixes;

    bool is_special() const { return skill >= Content::first_special; }
    bool ready() const { return wait == 0; }
    bool full() const { return std::ssize(affixes) >= most_affixes; }
    bool operator==(const HeldSkill&) const = default;
};

struct Hero {
    static constexpr int most_skills = 6;
    static constexpr int most_relics = 20;
    static constexpr int most_coins = 9999;
    static constexpr int most_health = 9999;

    int glove = 0;
    int tier = 0;
    int health = 0;
    int max_health = 0;
    int level = 1;
    int coins = 0;
    int rerolls = 0;
    int right_calls = 0;
    bool revived = false;           // Rule::Revive works once a run
    std::vector<HeldSkill> skills;  // by slot: the three throws in their order, then specials
    std::vector<int> relics;        // ascending, so that the order of gaining them cannot matter
    std::vector<int> studied;       // enemies whose family has been learnt at a shop

    bool holds(int relic) const { return std::ranges::binary_search(relics, relic); }
    void gain_coins(int amount) { coins = std::clamp(coins + amount, 0, most_coins); }
    // A negative amount never kills.
    void heal(int amount) { health = std::clamp(health + amount, std::min(health, 1), max_health); }
    void grow(int amount) {
        max_health = std::clamp(max_health + amount, 1, most_health);
        heal(std::max(0, amount));
    }
    bool operator==(const Hero&) const = default;
};

Hero new_hero(const Content& content, int glove = 0, int tier = 0);
// Returns the skill's stats at its level, before any affix.
Stats base_stats(const Content& content, const HeldSkill& held);
bool fits(const Affix& affix, const HeldSkill& held);
// Takes one round off each timed affix. Removes and returns those that expired.
std::vector<Attached> age_affixes(HeldSkill& held);

}  // namespace sg::gauntlet
