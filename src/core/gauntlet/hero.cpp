#include "core/gauntlet/hero.hpp"

namespace sg::gauntlet {

Hero new_hero(const Content& content, int glove, int tier) {
    const Glove& kit = content.gloves[glove];
    Hero hero{.glove = glove,
              .tier = tier,
              .health = kit.health,
              .max_health = kit.health,
              .coins = kit.coins,
              .rerolls = content.balance.rerolls};
    for (const int skill : {0, 1, 2, kit.special}) hero.skills.push_back({.skill = skill});
    return hero;
}

Stats base_stats(const Content& content, const HeldSkill& held) {
    const Skill& skill = content.skills[held.skill];
    Stats base = skill.base;
    for (const Stat stat : all_stats) base[stat] += skill.per_level[stat] * (held.level - 1);
    return base;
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

}  // namespace sg::gauntlet
