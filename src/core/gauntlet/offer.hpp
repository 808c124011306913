// The cards offered after a fight, in a vault, at a rest and in a shop: how they are dealt and what each
// does.
#pragma once

#include "core/gauntlet/hero.hpp"
#include "core/rng.hpp"

namespace sg::gauntlet {

// Spoils are relics, and Loot is affixes.
enum class Occasion : std::uint8_t { LevelUp, Spoils, Loot, Rest, Shop };

inline constexpr auto occasion_ids =
    std::to_array<std::string_view>({"level_up", "spoils", "loot", "rest", "shop"});
constexpr std::string_view id_of(Occasion occasion) {
    return occasion_ids[static_cast<int>(occasion)];
}

struct Card {
    enum class Kind : std::uint8_t {
        Affix,    // attaches affix `entry` to `slot` for good
        Boon,     // attaches affix `entry` to all three throws for `amount` rounds
        Special,  // puts skill `entry` in `slot`
        Upgrade,  // raises the level of `slot`
        Heal,     // by `amount`
        Relic,    // `entry`
        Remove,   // takes affix `entry` off `slot`
        Shift,    // moves affix `entry` from `slot` to the slot `amount`
        Study,    // learns the family of enemy `entry`: one false habit is always struck off
    };

    Kind kind = Kind::Affix;
    int slot = 0;
    int entry = 0;
    int amount = 0;
    int price = 0;
    bool operator==(const Card&) const = default;
};

struct Offer {
    static constexpr int draft_size = 3;
    static constexpr int shop_size = 6;

    Occasion occasion = Occasion::LevelUp;
    Rarity least = Rarity::Common;
    std::vector<Card> cards;

    bool rerollable() const { return occasion != Occasion::Rest && occasion != Occasion::Shop; }
    bool operator==(const Offer&) const = default;
};

// What the dealer must know of the run besides the hero.
struct Deck {
    std::span<const int> withheld;  // relics that are locked or have been offered before
    int boss = 0;                   // the enemy at the end of this act
};

// Replaces the offer's cards.
void deal(Offer& offer, const Content& content, const Hero& hero, Deck deck, Rng& rng);
// False if the card would do nothing for this hero. Such cards are not dealt, and cannot be taken.
bool is_useful(const Content& content, const Hero& hero, const Card& card);
// Also pays the card's price.
Hero after_taking(const Content& content, Hero hero, const Card& card);

}  // namespace sg::gauntlet
