// Reads effects, which affixes, skills, relics, gloves, enemies and tiers all have.
#include "store/gauntlet/content_parts.hpp"

namespace sg::gauntlet {
namespace {

constexpr int most_effects = 2;  // a card has room for two

constexpr auto rule_ids = [] {
    std::array<std::string_view, rule_specs.size()> ids;
    std::ranges::transform(rule_specs, ids.begin(), &RuleSpec::id);
    return ids;
}();

Modifier read_modifier(const TomlField& effect) {
    effect.allow_keys({"stat", "flat", "rate", "when", "per"});
    Modifier modifier{.stat = effect["stat"].choice<Stat>(stat_ids)};
    if (const auto flat = effect.find("flat")) modifier.flat = read_stat(*flat, modifier.stat, true);
    if (const auto rate = effect.find("rate")) modifier.rate = rate->whole(-100, 1000);
    if ((modifier.flat == 0) == (modifier.rate == 0)) effect.fail("flat_or_rate");
    return modifier;
}

void read_rule(const TomlField& field, Effect& effect, const Content& content) {
    const Rule rule = field["rule"].choice<Rule>(rule_ids);
    const RuleSpec& spec = spec_of(rule);
    std::vector<std::string_view> keys{"rule", "amount", "when", "per"};
    if (spec.trigger != Trigger::Held) keys.emplace_back("on");
    if (rule == Rule::Grant) keys.emplace_back("affix");
    field.allow_keys(keys);

    effect.rule = rule;
    effect.trigger = spec.trigger;
    if (const auto on = field.find("on")) {
        effect.trigger = on->choice<Trigger>(trigger_ids);
        if (effect.trigger == Trigger::Held) on->fail("needs_trigger", {{"name", std::string(spec.id)}});
    }
    if (takes_amount(rule))
        effect.amount = field["amount"].whole(spec.amounts.low, spec.amounts.high);
    else if (const auto amount = field.find("amount"))
        amount->fail("no_amount", {{"name", std::string(spec.id)}});
    if (rule == Rule::Grant) effect.affix = read_throw_affix(field["affix"], content);
    if (rule == Rule::RuleOut && !known_before_throw(effect.when))
        field["when"].fail("rule_out_condition", {{"name", std::string(id_of(effect.when))}});
}

}  // namespace

int read_stat(const TomlField& field, Stat stat, bool change) {
    if (stat == Stat::Crit) return field.hundredths(change ? -99 : 1, 99);
    if (stat == Stat::Cooldown) return field.whole(change ? -99 : 1, 99);
    return field.whole(change ? -9999 : 0, 9999);
}

int read_throw_affix(const TomlField& field, const Content& content) {
    const int affix = read_reference(field, content.affixes, "affix");
    if (content.affixes[affix].fits == Fit::Special) field.fail("grant_fit", {{"name", field.id()}});
    return affix;
}

Grant read_grant(const TomlField& field, const Content& content) {
    field.allow_keys({"affix", "rounds"});
    return {read_throw_affix(field["affix"], content), field["rounds"].whole(1, 99)};
}

std::vector<Effect> read_effects(const std::optional<TomlField>& list, const Content& content) {
    std::vector<Effect> effects;
    for (const TomlField& field : list ? list->list(1, most_effects) : std::vector<TomlField>()) {
        Effect& effect = effects.emplace_back();
        if (const auto when = field.find("when")) effect.when = when->choice<When>(when_ids);
        if (const auto per = field.find("per")) effect.per = per->choice<Counter>(counter_ids);
        if (field.find("stat").has_value() == field.find("rule").has_value()) field.fail("stat_or_rule");
        if (field.find("stat"))
            effect.modifier = read_modifier(field);
        else
            read_rule(field, effect, content);
    }
    return effects;
}

}  // namespace sg::gauntlet
