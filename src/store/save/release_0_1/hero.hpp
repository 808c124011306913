// The hero of 0.1.0, and the cards that it was dealt.
#pragma once

#include <set>

#include "core/rng.hpp"
#include "store/save/release_0_1/content.hpp"

namespace sg::release_0_1 {

struct Held {
    int skill = 0;
    int level = 1;
    int wait = 0;
    std::vector<Grant> affixes;

    bool is_special() const { return skill >= first_special; }
    bool full() const { return affixes.size() >= 9; }
};

struct Hero {
    int health = 0;
    int max_health = 0;
    int level = 1;
    int experience = 0;
    int rerolls = 0;
    std::vector<Held> skills;
};

// A skill's stats and rules while the given conditions hold.
struct Profile {
    Stats stats;
    std::map<std::string, int> rules;
    int hurt_percent = 100;

    int operator[](const std::string& rule) const { return rules.contains(rule) ? rules.at(rule) : 0; }
};
Profile profile_of(const Content& content, const Held& held, const std::set<std::string>& conditions);

struct Offer {
    std::string occasion;  // level_up, loot or rest
    int least = 0;         // rarity
};

struct Card {
    enum class Kind : std::uint8_t { Affix, Special, Upgrade, Heal };

    Kind kind = Kind::Affix;
    int slot = 0;
    int entry = 0;
    int amount = 0;
    bool operator==(const Card&) const = default;
};

std::vector<Card> deal(const Offer& offer, const Content& content, const Hero& hero, Rng& rng);
void take(Hero& hero, const Card& card);

}  // namespace sg::release_0_1
