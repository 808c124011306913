// Reads skills and affixes, which use the same kinds of effect.
#include "store/gauntlet/content_parts.hpp"

namespace sg::gauntlet {
namespace {

constexpr int most_effects = 2;  // a card has room for two

constexpr std::array stat_ids{id_of(Stat::Damage), id_of(Stat::Cooldown), id_of(Stat::Crit),
                              id_of(Stat::TrueDamage)};

// Reads a stat. It may be negative if it is a `change` made by an effect, but not if it is a base value.
int read_stat(const TomlField& field, Stat stat, bool change) {
    if (stat == Stat::Crit) return field.hundredths(change ? -99 : 1, 99);
    if (stat == Stat::Cooldown) return field.whole(change ? -99 : 1, 99);
    return field.whole(change ? -9999 : 0, 9999);
}

Modifier read_modifier(const TomlField& effect) {
    effect.allow_keys({"stat", "flat", "rate", "when"});
    Modifier modifier{.stat = effect["stat"].choice<Stat>(stat_ids)};
    if (const auto flat = effect.find("flat")) modifier.flat = read_stat(*flat, modifier.stat, true);
    if (const auto rate = effect.find("rate")) modifier.rate = rate->whole(-100, 1000);
    if ((modifier.flat == 0) == (modifier.rate == 0)) effect.fail("flat_or_rate");
    return modifier;
}

Effect read_effect(const TomlField& field) {
    Effect effect;
    if (const auto when = field.find("when")) effect.when = when->choice<When>(when_ids);
    if (field.find("stat").has_value() == field.find("rule").has_value()) field.fail("stat_or_rule");
    if (field.find("stat")) {
        effect.modifier = read_modifier(field);
        return effect;
    }
    field.allow_keys({"rule", "amount", "when"});
    const Rule rule = field["rule"].choice<Rule>(rule_ids);
    effect.rule = rule;
    if (takes_amount(rule))
        effect.amount = field["amount"].whole(1, rule == Rule::Guard ? 100 : 999);
    else if (const auto amount = field.find("amount"))
        amount->fail("no_amount", {{"name", std::string(id_of(rule))}});
    if (rule == Rule::RuleOut && !known_before_throw(effect.when))
        field["when"].fail("rule_out_condition", {{"name", std::string(id_of(effect.when))}});
    return effect;
}

std::vector<Effect> read_effects(const TomlField& field) {
    std::vector<Effect> effects;
    std::ranges::transform(field.list(1, most_effects), std::back_inserter(effects), read_effect);
    return effects;
}

Affix read_affix(const TomlField& entry, const Content& content) {
    entry.allow_keys({"id", "rarity", "nature", "fits", "boon", "effects"});
    Affix affix{.id = read_new_id(entry, content.affixes),
                .rarity = entry["rarity"].choice<Rarity>(rarity_ids),
                .effects = read_effects(entry["effects"])};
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
    if (const auto effects = entry.find("effects")) skill.effects = read_effects(*effects);
    if (const auto grants = entry.find("grants")) {
        if (is_throw) grants->fail("throw_grants");
        skill.grants = read_grant(*grants, content);
    }
    return skill;
}

}  // namespace

Grant read_grant(const TomlField& field, const Content& content) {
    field.allow_keys({"affix", "rounds"});
    const Grant grant{read_reference(field["affix"], content.affixes, "unknown_affix"),
                      field["rounds"].whole(1, 99)};
    if (content.affixes[grant.affix].fits == Fit::Special)
        field["affix"].fail("grant_fit", {{"name", field["affix"].id()}});
    return grant;
}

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
