#include "scenes/gauntlet/card_face.hpp"

namespace sg::gauntlet {
namespace {

bool has_begun_build(const Content& content, const Hero& hero, const std::string& build) {
    return !build.empty() &&
           (content.gloves[hero.glove].build == build ||
            std::ranges::any_of(hero.relics, [&](int held) { return content.relics[held].build == build; }));
}

// Leaves out timed affixes, so that only the card's own effect shows.
Stats lasting_stats(const Content& content, const Hero& hero, HeldSkill held, const Moment& moment) {
    std::erase_if(held.affixes, [](const Attached& attached) { return attached.timed(); });
    return stats_of(content, hero, held, moment);
}

// Assumes that the card's condition is true; otherwise a conditional card would show no change.
std::vector<CardFace::Change> stat_changes(const RunContext& run, const Hero& hero, const Card& card,
                                           int slot) {
    if (!is_useful(run.content, hero, card)) return {};
    const bool fresh = card.kind == Card::Kind::Special;
    Moment moment = moment_of(run.content, hero, nullptr);
    if (!fresh && card.kind != Card::Kind::Upgrade)
        for (const Effect& effect : run.content.affixes[card.entry].effects)
            moment.conditions.add(effect.when);
    const HeldSkill held = after_taking(run.content, hero, card).skills[slot];
    const Stats will = lasting_stats(run.content, hero, held, moment);
    const Stats was =
        fresh ? Stats{.crit = will.crit} : lasting_stats(run.content, hero, hero.skills[slot], moment);
    std::vector<CardFace::Change> changes;
    for (const Stat stat : all_stats) {
        if (will[stat] == was[stat] || (stat == Stat::Cooldown && !held.is_special())) continue;
        changes.push_back({run.words.stat_name(stat), fresh ? "" : Words::figure(stat, was[stat]),
                           Words::figure(stat, will[stat]),
                           !fresh && (stat == Stat::Cooldown) == (will[stat] > was[stat])});
    }
    return changes;
}

CardFace relic_face(const RunContext& run, const Hero& hero, int entry) {
    const Catalogue& text = run.context.text;
    const Relic& relic = run.content.relics[entry];
    const bool begun = has_begun_build(run.content, hero, relic.build);
    const std::string build = text.find("build.name." + relic.build).value_or(relic.build);
    return {.tint = tint_of(relic.rarity),
            .kind = text("card.relic", {{"rarity", text.in("rarity", id_of(relic.rarity))}}),
            .title = run.words.relic_name(entry),
            .subtitle =
                build.empty() ? "" : text(begun ? "card.build_begun" : "card.build_new", {{"build", build}}),
            .words = run.words.effects(relic.effects),
            .fits_build = begun};
}

CardFace heal_face(const Catalogue& text, const Hero& hero, int amount) {
    const int healed = std::min(amount, hero.max_health - hero.health);
    CardFace face{.tint = theme::health,
                  .kind = text("card.rest"),
                  .title = text("card.heal"),
                  .words = text(healed > 0 ? "card.heal_about" : "card.heal_full", {{"number", healed}})};
    if (healed > 0)
        face.changes = {
            {text("card.health"), std::to_string(hero.health), std::to_string(hero.health + healed)}};
    return face;
}

// For the four kinds whose entry is an affix.
CardFace affix_face(const RunContext& run, const Hero& hero, const Card& card) {
    const Catalogue& text = run.context.text;
    const Affix& affix = run.content.affixes[card.entry];
    const std::string name = run.words.affix_name(card.entry);
    const std::string effects = run.words.effects(card.entry);
    if (card.kind == Card::Kind::Boon)
        return {theme::draw, text("card.boon"), name, text("card.all_throws"),
                run.words.describe({card.entry, card.amount})};

    const int slot = card.kind == Card::Kind::Shift ? card.amount : card.slot;
    const int skill = hero.skills[slot].skill;
    CardFace face{tint_of(affix),
                  text(affix.nature == Nature::Bargain ? "card.bargain" : "card.affix",
                       {{"rarity", text.in("rarity", id_of(affix.rarity))}}),
                  name,
                  run.words.skill_name(skill),
                  effects,
                  skill,
                  false,
                  stat_changes(run, hero, card, slot)};
    if (card.kind == Card::Kind::Affix) return face;
    const bool moved = card.kind == Card::Kind::Shift;
    face.tint = theme::cold;
    face.kind = text("card.service");
    face.title = text(moved ? "card.shift" : "card.remove", {{"affix", name}});
    face.words = text(moved ? "card.shift_about" : "card.remove_about",
                      {{"from", run.words.skill_name(hero.skills[card.slot].skill)}, {"effects", effects}});
    return face;
}

}  // namespace

CardFace face_of(const RunContext& run, const Hero& hero, const Card& card) {
    const Catalogue& text = run.context.text;
    switch (card.kind) {
        case Card::Kind::Relic: return relic_face(run, hero, card.entry);
        case Card::Kind::Heal: return heal_face(text, hero, card.amount);
        case Card::Kind::Special:
            return {.tint = theme::machine,
                    .kind = text("card.special"),
                    .title = run.words.skill_name(card.entry),
                    .words = run.words.about_skill(card.entry),
                    .changes = stat_changes(run, hero, card, card.slot)};
        case Card::Kind::Upgrade:
            return {.tint = theme::player,
                    .kind = text("card.upgrade"),
                    .title = run.words.skill_name(hero.skills[card.slot].skill),
                    .subtitle = text("gauntlet.level", {{"number", hero.skills[card.slot].level + 1}}),
                    .words = text("card.upgrade_about"),
                    .changes = stat_changes(run, hero, card, card.slot)};
        case Card::Kind::Study:
            return {.tint = theme::cold,
                    .kind = text("card.service"),
                    .title = text("card.study"),
                    .subtitle = run.words.enemy_name(card.entry),
                    .words = text("card.study_about")};
        default: return affix_face(run, hero, card);
    }
}

}  // namespace sg::gauntlet
