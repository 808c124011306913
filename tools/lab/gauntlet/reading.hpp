// What a player can work out about the enemy's next throw from the screen.
#pragma once

#include <bitset>

#include "core/gauntlet/fight/round.hpp"

namespace sg::lab {

// Some of the family's cards, by their index in Fight::suspects.
using Cards = std::bitset<gauntlet::Enemy::largest_family>;

// Returns the cards that fit the history and the hints.
Cards possible_cards(const gauntlet::Content& content, const gauntlet::Fight& fight);
// Returns the index of the first card. There must be one.
int first_card(Cards cards);

// One throw that the enemy may make.
struct Prospect {
    double chance = 0;
    Cards cards;  // those that would still fit after it
};

// Returns the prospects, indexed by the enemy's throw. Each of the cards is taken to be equally likely.
std::array<Prospect, 3> prospects(const gauntlet::Content& content, const gauntlet::Fight& fight,
                                  Cards cards);

// Without looking at the family's cards, returns the first of all habits that explains every round since the
// last change. Returns nothing until there have been three such rounds.
std::optional<int> noticed_habit(const gauntlet::Content& content, const gauntlet::Fight& fight);

}  // namespace sg::lab
