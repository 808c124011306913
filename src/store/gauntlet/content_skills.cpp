// Reads skills and affixes.
#include "store/gauntlet/content_parts.hpp"

namespace sg::gauntlet {
namespace {

Affix read_affix(const TomlField& entry, const Content& content) {
    entry.allow_keys({"id", "rarity", "nature", "fits", "boon", "effects"});
    Affix affix{.id = read_new_id(entry, content.affixes),
                .rarity = entry["rarity"].choice<Rarity>(rarity_ids),
                .effects = read_effects(entry["effects"], content)};
    if (const auto nature = entry.find("nature")) affix.nature = nature->choice<Nature>(nature_ids);
    if (const auto fit = entry.find("fits")) affix.fits = fit->choice<Fit>(fit_ids);
    if (const auto boon = entry.find("boon")) affix.boon = boon->flag();
    if (affix.boon && affix.nature == Nature::Curse) entry["boon"].fail("curse_boon");
    if (affix.boon && affix.fits == Fit::Special) entry["boon"].fail("boon_fit");
    return affix;
}

Stats read_per_level(const TomlField& field) {
    field.allow_keys({stat_ids.begin(), stat_ids.end()});
    Stats stats;
    for (const Stat stat : all_stats)
        if (const auto change = field.find(id_of(stat))) stats[stat] = read_stat(*change, stat, true);
    return stats;
}

Skill read_skill(const TomlField& entry, const Content& content) {
    entry.allow_keys({"id", "damage", "cooldown", "crit", "true_damage", "per_level", "effects", "grants"});
    Skill skill{.id = read_new_id(entry, content.skills)};
    const std::size_t place = content.skills.size();
    const bool is_throw = place < all_throws.size();
    if (is_throw && skill.id != id_of(all_throws[place])) entry["id"].fail("skill_order");
    for (const Stat stat : all_stats)
        if (stat != Stat::TrueDamage || entry.find(id_of(stat)))
            skill.base[stat] = read_stat(entry[id_of(stat)], stat, false);
    if (const auto per_level = entry.find("per_level")) skill.per_level = read_per_level(*per_level);
    skill.effects = read_effects(entry.find("effects"), content);
    if (const auto grants = entry.find("grants")) {
        if (is_throw) grants->fail("throw_grants");
        skill.grants = read_grant(*grants, content);
    }
    return skill;
}

}  // namespace

void read_affixes(const TomlField& file, Content& content) {
    file.allow_keys({"affix"});
    for (const TomlField& entry : file["affix"].list(1, 200))
        content.affixes.push_back(read_affix(entry, content));
}

void read_skills(const TomlField& file, Content& content) {
    file.allow_keys({"skill"});
    const std::vector<TomlField> entries = file["skill"].list(1, 50);
    for (const TomlField& entry : entries) content.skills.push_back(read_skill(entry, content));
    if (std::ssize(content.skills) <= Content::first_special) entries.back().fail("too_few_skills");
}

}  // namespace sg::gauntlet
