#include "core/gauntlet/hero.hpp"

namespace sg::gauntlet {

Hero new_hero(const Content& content) {
    Hero hero{.health = content.balance.health,
              .max_health = content.balance.health,
              .rerolls = content.balance.rerolls};
    for (int skill = 0; skill <= Content::first_special; ++skill) hero.skills.push_back({.skill = skill});
    return hero;
}

SkillProfile profile_of(const Content& content, const HeldSkill& held, Moment moment) {
    const Skill& skill = content.skills[held.skill];
    SkillProfile profile;
    std::vector<Modifier> modifiers;
    std::vector<Modifier> hurts;
    modifiers.reserve(2 * held.affixes.size());
    const auto take = [&](const Effect& effect) {
        if (!moment.has(effect.when)) return;
        if (!effect.rule)
            modifiers.push_back(effect.modifier);
        else
            profile.amounts[static_cast<int>(*effect.rule)] += effect.amount;
        if (effect.rule == Rule::Guard) hurts.push_back({.rate = -effect.amount});
        if (effect.rule == Rule::Exposure) hurts.push_back({.rate = effect.amount});
    };
    std::ranges::for_each(skill.effects, take);
    for (const Attached& attached : held.affixes)
        std::ranges::for_each(content.affixes[attached.affix].effects, take);

    Stats base = skill.base;
    for (const Stat stat : all_stats) base[stat] += skill.per_level[stat] * (held.level - 1);
    profile.stats = derive(base, modifiers);
    if (!hurts.empty()) profile.hurt_percent = derive({.damage = 100}, hurts).damage;
    return profile;
}

bool fits(const Affix& affix, const HeldSkill& held) {
    return affix.fits == Fit::Any || (affix.fits == Fit::Special) == held.is_special();
}

std::vector<Attached> age_affixes(HeldSkill& held) {
    const auto last_round = [](const Attached& attached) { return attached.rounds == 1; };
    std::vector<Attached> gone;
    std::ranges::copy_if(held.affixes, std::back_inserter(gone), last_round);
    std::erase_if(held.affixes, last_round);
    for (Attached& attached : held.affixes) attached.rounds -= attached.timed() ? 1 : 0;
    return gone;
}

int experience_needed(const Balance& balance, int level) {
    return balance.level_experience + balance.level_experience_step * (level - 1);
}

}  // namespace sg::gauntlet
