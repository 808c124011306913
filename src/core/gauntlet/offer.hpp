// The cards offered at a level-up, a vault, an elite fight or a rest: how they are dealt and what each does.
#pragma once

#include "core/gauntlet/hero.hpp"
#include "core/rng.hpp"

namespace sg::gauntlet {

enum class Occasion : std::uint8_t { LevelUp, Spoils, Loot, Rest };

constexpr std::string_view id_of(Occasion occasion) {
    return std::array{"level_up", "spoils", "loot", "rest"}[static_cast<int>(occasion)];
}

struct Card {
    enum class Kind : std::uint8_t { Affix, Special, Upgrade, Heal };

    Kind kind = Kind::Affix;
    int slot = 0;    // the skill slot that the card changes or fills
    int entry = 0;   // index of the affix, or of the special's skill
    int amount = 0;  // rounds for an Affix (see Attached), health for a Heal
    bool operator==(const Card&) const = default;
};

struct Offer {
    static constexpr int size = 3;

    Occasion occasion = Occasion::LevelUp;
    Rarity least = Rarity::Common;
    std::vector<Card> cards;

    bool rerollable() const { return occasion != Occasion::Rest; }
};

// Replaces the offer's cards.
void deal(Offer& offer, const Content& content, const Hero& hero, Rng& rng);
Hero after_taking(Hero hero, const Card& card);
// Returns the rarity of a vault's reward, given how many attempts were left.
Rarity loot_for(int spare_attempts);

}  // namespace sg::gauntlet
