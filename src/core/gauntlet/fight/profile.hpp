// Adds up the effects that apply at one moment, from affixes, relics, the glove, the tier and the enemy.
#pragma once

#include "core/gauntlet/fight/fight.hpp"

namespace sg::gauntlet {

// Where an effect, or a step of a payout, comes from.
struct Origin {
    // clang-format off
    enum class Kind : std::uint8_t {
        Skill, Affix, Relic, Glove, Tier, Enemy, Trick, Crit, Armour, Stake, Call, Form,
    };
    // clang-format on

    Kind kind = Kind::Skill;
    int index = 0;  // of the content's entry, for the first seven kinds
    bool operator==(const Origin&) const = default;
};

// An effect whose condition holds.
struct ActiveEffect {
    const Effect* effect = nullptr;
    Origin origin;
    int times = 1;  // its counter's value

    int amount() const { return effect->amount * times; }
    Modifier modifier() const {
        const Modifier& each = effect->modifier;
        return {each.stat, each.flat * times, std::max(-100, each.rate * times)};
    }
};
using ActiveEffects = std::vector<ActiveEffect>;

// `fight` is null between fights. The conditions that depend on the player's throw need `mine`.
Moment moment_of(const Content& content, const Hero& hero, const Fight* fight,
                 std::optional<Throw> mine = {});

// These append the effects that apply at the moment: a skill's with its affixes', a trick's, and all the
// others.
void add_skill_effects(ActiveEffects& active, const Content& content, const HeldSkill& held,
                       const Moment& moment);
void add_trick_effects(ActiveEffects& active, const Content& content, int trick, const Moment& moment);
void add_run_effects(ActiveEffects& active, const Content& content, const Hero& hero, const Fight* fight,
                     const Moment& moment);

// The sum of each rule's amounts, over the effects that one of the given triggers sets off.
class Totals {
public:
    Totals() = default;
    Totals(const ActiveEffects& active, EnumSet<Trigger> triggers);

    int operator[](Rule rule) const { return amounts_[static_cast<int>(rule)]; }
    const std::vector<Grant>& grants() const { return grants_; }

private:
    std::array<int, rule_specs.size()> amounts_{};
    std::vector<Grant> grants_;  // sorted
};

EnumSet<Trigger> held_and(std::initializer_list<Trigger> triggers);
// Returns the totals of everything but skills and affixes: the held rules, and those that the trigger sets
// off.
Totals run_totals(const Content& content, const Hero& hero, const Fight* fight,
                  Trigger trigger = Trigger::Held);

Stats stats_under(const Stats& base, std::span<const ActiveEffect> active);
// Returns the skill's stats with its affixes alone.
Stats stats_of(const Content& content, const HeldSkill& held, const Moment& moment = {});
// Returns the skill's stats with relics and the glove too.
Stats stats_of(const Content& content, const Hero& hero, const HeldSkill& held, const Moment& moment);

}  // namespace sg::gauntlet
