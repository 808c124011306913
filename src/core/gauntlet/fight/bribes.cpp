#include "core/gauntlet/fight/bribes.hpp"

namespace sg::gauntlet {
namespace {

bool bribe_helps(const Content& content, const Effect& bribe, const Hero& hero, const Fight& fight,
                 int cooled_anyway) {
    // No shop follows the last boss.
    if (bribe.rule == Rule::Coins)
        return fight.foe.rank != Stop::Boss ||
               std::ranges::count(content.acts.back().bosses, fight.foe.enemy) == 0;
    if (bribe.rule == Rule::Cool) return fight.suspicion > cooled_anyway;
    if (bribe.rule == Rule::Fury) return fight.fury > 0;
    if (bribe.rule == Rule::Sunder) return fight.foe.armour > 0;
    if (bribe.rule == Rule::Recharge)
        return std::ranges::any_of(hero.skills, [](const HeldSkill& held) { return held.wait > 1; });
    return true;
}

}  // namespace

void offer_bribes(const Content& content, const Hero& hero, Fight& fight, std::span<const int> order) {
    fight.bribes = {};
    if (fight.parts != Parts::All || !fight.is_read()) return;
    const Balance& balance = content.balance;
    const int times = balance.terms_of(fight.stake()).bribes;
    auto taken = fight.bribes_paid;
    for (const auto& [outcome, cools] :
         {std::pair{Outcome::Draw, balance.tie_cools}, {Outcome::Loss, balance.loss_cools}}) {
        const auto found = std::ranges::find_if(order, [&, cooled = cools](int bribe) {
            return !taken[bribe] && bribe_helps(content, content.bribes[bribe], hero, fight, cooled);
        });
        if (found == order.end()) continue;
        taken.set(*found);
        fight.bribes[index_of(outcome)] = Bribe{*found, times * content.bribes[*found].amount};
    }
}

Effect effect_of(const Content& content, Bribe bribe) {
    Effect effect = content.bribes[bribe.index];
    effect.amount = bribe.amount;
    return effect;
}

}  // namespace sg::gauntlet
