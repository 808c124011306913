// What an affix can do to the skill that it sits on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/gauntlet/stats.hpp"

namespace sg::gauntlet {

// The rounds in which an effect holds.
enum class When : std::uint8_t {
    Always,
    Repeat,  // the same throw as last round
    Switch,  // another throw than last round
    AfterLoss,
    AfterTie,
    FullCircle,  // the third different throw in a row
    Opening,     // the first three rounds of a fight
    Finishing,   // the enemy has a third of its health or less
    Desperate,   // the player has half of theirs or less
};

// What is not a stat. All but RuleOut hold only in a round in which their skill is thrown or fires.
enum class Rule : std::uint8_t {
    WinTies,
    LoseTies,   // outranks WinTies
    RuleOut,    // shows one throw that the enemy has not picked
    Guard,      // a loss hurts `amount` percent less
    Exposure,   // or that much more
    Heal,       // on a win
    Toll,       // health paid, whatever the outcome; never the last point
    Thorns,     // true damage dealt on a loss
    TieDamage,  // percent of a win's damage dealt on a tie
    Recharge,   // rounds taken off every special's wait, on a win
    Focus,      // a crit needs so many fewer wins
    Steady,     // a loss leaves the streak alone
    Sunder,     // armour broken for the rest of the fight, on a win
};

enum class Rarity : std::uint8_t { Common, Rare, Epic };
// A bargain is drafted and has a price. A curse is only ever inflicted.
enum class Nature : std::uint8_t { Gift, Bargain, Curse };
enum class Fit : std::uint8_t { Any, Throw, Special };

// In the order of each enum. They name things in files, catalogues and art.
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

// These are known before the player picks a throw, and so are the only ones that RuleOut can have.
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
    bool boon = false;  // a crit can win it for a few rounds
    std::vector<Effect> effects;
};

}  // namespace sg::gauntlet
