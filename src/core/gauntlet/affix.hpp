// Affixes: bonuses and penalties that attach to a skill.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/gauntlet/stats.hpp"

namespace sg::gauntlet {

// The condition under which an effect applies.
enum class When : std::uint8_t {
    Always,
    Repeat,  // the same throw as last round
    Switch,  // a different throw from last round
    AfterLoss,
    AfterTie,
    FullCircle,  // the third different throw in a row
    Opening,     // the first three rounds of a fight
    Finishing,   // the enemy has a third of its health or less
    Desperate,   // the player has half health or less
};

// Effects other than stat changes. All but RuleOut apply only in a round in which their skill is used.
enum class Rule : std::uint8_t {
    WinTies,
    LoseTies,   // takes priority over WinTies
    RuleOut,    // shows one throw that the enemy has not picked
    Guard,      // a loss hurts `amount` percent less
    Exposure,   // a loss hurts `amount` percent more
    Heal,       // restores health on a win
    Toll,       // costs health whatever the outcome, but never kills
    Thorns,     // deals damage on a loss, ignoring armour
    TieDamage,  // percent of a win's damage dealt on a tie
    Recharge,   // a win shortens every special's cooldown by `amount` rounds
    Focus,      // a crit needs `amount` fewer wins
    Steady,     // a loss does not reset the streak
    Sunder,     // a win removes armour for the rest of the fight
};

enum class Rarity : std::uint8_t { Common, Rare, Epic };
// A Bargain is an affix that the player can pick, but that has a drawback. A Curse is never offered on a
// card.
enum class Nature : std::uint8_t { Gift, Bargain, Curse };
enum class Fit : std::uint8_t { Any, Throw, Special };

// Ids in enum order, used in data files, text ids and art file names.
inline constexpr auto when_ids =
    std::to_array<std::string_view>({"always", "repeat", "switch", "after_loss", "after_tie", "full_circle",
                                     "opening", "finishing", "desperate"});
inline constexpr auto rule_ids =
    std::to_array<std::string_view>({"win_ties", "lose_ties", "rule_out", "guard", "exposure", "heal", "toll",
                                     "thorns", "tie_damage", "recharge", "focus", "steady", "sunder"});
inline constexpr auto rarity_ids = std::to_array<std::string_view>({"common", "rare", "epic"});
inline constexpr auto nature_ids = std::to_array<std::string_view>({"gift", "bargain", "curse"});
inline constexpr auto fit_ids = std::to_array<std::string_view>({"any", "throw", "special"});

constexpr std::string_view id_of(When when) {
    return when_ids[static_cast<int>(when)];
}
constexpr std::string_view id_of(Rule rule) {
    return rule_ids[static_cast<int>(rule)];
}
constexpr std::string_view id_of(Rarity rarity) {
    return rarity_ids[static_cast<int>(rarity)];
}

constexpr bool takes_amount(Rule rule) {
    return rule != Rule::WinTies && rule != Rule::LoseTies && rule != Rule::RuleOut && rule != Rule::Steady;
}

// True for conditions that do not depend on the player's throw. RuleOut can only use these.
constexpr bool known_before_throw(When when) {
    return when != When::Repeat && when != When::Switch && when != When::FullCircle;
}

// Either a rule with its amount, or a modifier.
struct Effect {
    When when = When::Always;
    std::optional<Rule> rule;
    int amount = 1;
    Modifier modifier;
};

struct Affix {
    std::string id;
    Rarity rarity = Rarity::Common;
    Nature nature = Nature::Gift;
    Fit fits = Fit::Any;
    bool boon = false;  // a crit can award this affix for a few rounds
    std::vector<Effect> effects;
};

}  // namespace sg::gauntlet
