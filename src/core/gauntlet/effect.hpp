// The small language that affixes, relics, gloves, bosses and tiers are all written in.
#pragma once

#include <optional>

#include "core/duel/pattern.hpp"
#include "core/gauntlet/fight/stake.hpp"
#include "core/gauntlet/stats.hpp"
#include "core/range.hpp"

namespace sg::gauntlet {

// clang-format off
// The condition under which an effect applies. docs/gauntlet.md explains each, and each of the enums below.
enum class When : std::uint8_t {
    Always, AfterWin, AfterLoss, AfterTie, Opening, Finishing, Desperate, Healthy, Exposed, Unread, Calm, Brink,
    Furious, Mighty, Armed,
    Plain, Quiet, Triple, Heavy, Shield, Purse, Curse, Feint, Mend, Spotlight, Shadow,  // in the order of Stake
    Repeat, Switch, FullCircle, Rock, Paper, Scissors, Catch,  // these depend on the player's throw
};
inline constexpr auto when_ids = std::to_array<std::string_view>({
    "always", "after_win", "after_loss", "after_tie", "opening", "finishing", "desperate", "healthy", "exposed",
    "unread", "calm", "brink", "furious", "mighty", "armed",
    "plain", "quiet", "triple", "heavy", "shield", "purse", "curse", "feint", "mend", "spotlight", "shadow",
    "repeat", "switch", "full_circle", "rock", "paper", "scissors", "catch"});

// What sets a rule off. A Held rule applies all the time. No rule sets off another, so no chain can start.
enum class Trigger : std::uint8_t {
    Held, Win, Loss, Tie, NoWin, Round, Change, RightCall, WrongCall, FightStart, FightWon, Rest, Pickup,
};
inline constexpr auto trigger_ids = std::to_array<std::string_view>({
    "held", "win", "loss", "tie", "no_win", "round", "change", "right_call", "wrong_call", "fight_start",
    "fight_won", "rest", "pickup"});

// What an effect's size is multiplied by.
enum class Counter : std::uint8_t {
    One, Patience, Streak, Suspicion, Beat, Changes, Ties, Losses, Fury, Coins, Calls, Relics, Chips, Wounds, Curses,
};
inline constexpr auto counter_ids = std::to_array<std::string_view>({
    "one", "patience", "streak", "suspicion", "beat", "changes", "ties", "losses", "fury", "coins", "calls",
    "relics", "chips", "wounds", "curses"});

// Effects other than changes to a stat, in the order of `rule_specs`.
enum class Rule : std::uint8_t {
    // Set off by a trigger
    Blast, Thorns, Heal, Toll, Block, Coins, Cool, Heat, Fury, Regrow, Recharge, Sunder, Grant, Vigour, Rerolls,
    // Held
    WinTies, LoseTies, RuleOut, Guard, Exposure, TieDamage, Mirror, Pierce, Crit, Focus, Steady, Meter, CallDamage,
    Alibi, Tip, Detective, Foretell, Foresight, Clock, Linger, Prices, RestHeal, Revive, Reversed, Amnesia, Confiscate, Riddle,
    // Gadgets, which the player uses before a throw
    Swap, Peek, Smoke, Raise,
};
// clang-format on

struct RuleSpec {
    std::string_view id;
    Trigger trigger = Trigger::Held;  // the default; only a rule that is not Held can be given another
    Range amounts{1, 1};              // a rule with one possible amount takes none
};

inline constexpr auto rule_specs = std::to_array<RuleSpec>({
    {"blast", Trigger::Win, {1, 999}},
    {"thorns", Trigger::Loss, {1, 999}},
    {"heal", Trigger::Win, {1, 999}},
    {"toll", Trigger::Round, {1, 999}},
    {"block", Trigger::FightStart, {1, 999}},
    {"coins", Trigger::Win, {-999, 999}},
    {"cool", Trigger::Win, {1, 9}},
    {"heat", Trigger::Win, {1, 9}},
    {"fury", Trigger::FightStart, {-9, 9}},
    {"regrow", Trigger::Change, {1, 50}},
    {"recharge", Trigger::Win, {1, 999}},
    {"sunder", Trigger::Win, {1, 999}},
    {"grant", Trigger::Win, {1, 99}},
    {"vigour", Trigger::Pickup, {-99, 99}},
    {"rerolls", Trigger::Pickup, {1, 9}},
    {"win_ties"},
    {"lose_ties"},
    {"rule_out"},
    {"guard", Trigger::Held, {1, 100}},
    {"exposure", Trigger::Held, {1, 999}},
    {"tie_damage", Trigger::Held, {1, 999}},
    {"mirror", Trigger::Held, {1, 99}},
    {"pierce", Trigger::Held, {1, 300}},
    {"crit"},
    {"focus", Trigger::Held, {1, 999}},
    {"steady"},
    {"meter", Trigger::Held, {-3, 3}},
    {"call_damage", Trigger::Held, {-100, 999}},
    {"alibi", Trigger::Held, {1, 100}},
    {"tip", Trigger::Held, {1, 3}},
    {"detective"},
    {"foretell"},
    {"foresight", Trigger::Held, {-2, 2}},
    {"clock", Trigger::Held, {-9, 9}},
    {"linger", Trigger::Held, {1, 9}},
    {"prices", Trigger::Held, {-50, 100}},
    {"rest_heal", Trigger::Held, {-100, 100}},
    {"revive"},
    {"reversed"},
    {"amnesia"},
    {"confiscate"},
    {"riddle"},
    {"swap", Trigger::Held, {1, 9}},
    {"peek", Trigger::Held, {1, 9}},
    {"smoke", Trigger::Held, {1, 9}},
    {"raise", Trigger::Held, {1, 9}},
});
static_assert(rule_specs.size() == static_cast<std::size_t>(Rule::Raise) + 1);

inline constexpr std::array all_gadgets{Rule::Swap, Rule::Peek, Rule::Smoke, Rule::Raise};

constexpr const RuleSpec& spec_of(Rule rule) {
    return rule_specs[static_cast<int>(rule)];
}
constexpr std::string_view id_of(Rule rule) {
    return spec_of(rule).id;
}
constexpr std::string_view id_of(When when) {
    return when_ids[static_cast<int>(when)];
}
constexpr std::string_view id_of(Trigger trigger) {
    return trigger_ids[static_cast<int>(trigger)];
}
constexpr std::string_view id_of(Counter counter) {
    return counter_ids[static_cast<int>(counter)];
}

constexpr bool takes_amount(Rule rule) {
    return spec_of(rule).amounts.size() > 1;
}
constexpr bool known_before_throw(When when) {
    return when < When::Repeat;
}
constexpr When when_on(Stake stake) {
    return static_cast<When>(static_cast<int>(When::Plain) + static_cast<int>(stake));
}
constexpr When when_thrown(Throw thrown) {
    return std::array{When::Rock, When::Paper, When::Scissors}[index_of(thrown)];
}

// Either a rule with its amount, or a modifier.
struct Effect {
    When when = When::Always;
    Trigger trigger = Trigger::Held;
    Counter per = Counter::One;
    std::optional<Rule> rule;
    int amount = 1;  // for Rule::Grant, the rounds
    int affix = 0;   // for Rule::Grant
    Modifier modifier;
};

// A set of values of a small enum.
template <class Enum>
class EnumSet {
public:
    void add(Enum value, bool wanted = true) {
        bits_ |= std::uint64_t{wanted ? 1U : 0U} << static_cast<unsigned>(value);
    }
    bool has(Enum value) const { return (bits_ >> static_cast<unsigned>(value) & 1U) != 0; }

private:
    std::uint64_t bits_ = 0;
};

// What is true at one moment of a run, as far as effects can ask.
struct Moment {
    EnumSet<When> conditions;
    std::array<int, counter_ids.size()> counters{1};

    bool has(When when) const { return when == When::Always || conditions.has(when); }
    int& operator[](Counter counter) { return counters[static_cast<int>(counter)]; }
    int operator[](Counter counter) const { return counters[static_cast<int>(counter)]; }
};

}  // namespace sg::gauntlet
