// Small Gauntlet content with round numbers, built in code.
#pragma once

#include "core/gauntlet/run.hpp"
#include "support/throws.hpp"

namespace sg::gauntlet {

inline constexpr int laser_slot = Content::first_special;

inline Effect stat_effect(Stat stat, int flat, int rate, When when = When::Always) {
    return {.when = when, .modifier = {stat, flat, rate}};
}

inline Effect rule_effect(Rule rule, int amount = 1, When when = When::Always) {
    return {when, rule, amount};
}

// Returns its index.
inline int add_affix(Content& content, const Affix& affix) {
    content.affixes.push_back(affix);
    return static_cast<int>(content.affixes.size()) - 1;
}

// The reference skill and affixes. Every throw deals 10, and the one enemy throws the sign that it shows.
inline Content plain_content(const std::vector<std::vector<Stop>>& floors = {{Stop::Fight}, {Stop::Boss}}) {
    Content content;
    for (const Throw thrown : all_throws)
        content.skills.push_back({std::string(id_of(thrown)), {10, 1, 200, 0}});
    content.skills.push_back({"laser", {100, 10, 300, 0}, {.damage = 50, .cooldown = -1}});
    content.affixes = {{.id = "cooldown", .effects = {stat_effect(Stat::Cooldown, 0, -25)}},
                       {.id = "damage", .effects = {stat_effect(Stat::Damage, 0, 60)}},
                       {.id = "crit", .effects = {stat_effect(Stat::Crit, 0, 100)}},
                       {.id = "explosion", .effects = {stat_effect(Stat::TrueDamage, 25, 0)}}};
    content.enemies = {{.id = "blinker", .health = 900, .damage = {4, 8, 12}, .habit = {{{Source::Sign}}}}};
    content.acts = {{.floors = floors, .enemies = {0}, .vault = {1, 15}}};
    content.balance.tiers = {{}};
    return content;
}

// Has every rule, condition and stop, a second special, a cunning enemy with two habits, and two acts.
inline Content varied_content() {
    Content content =
        plain_content({{Stop::Fight, Stop::Elite}, {Stop::Vault, Stop::Rest, Stop::Fight}, {Stop::Boss}});
    for (int rule = 0; rule < std::ssize(rule_ids); ++rule)
        add_affix(content, {.rarity = static_cast<Rarity>(rule % 3),
                            .boon = true,
                            .effects = {rule_effect(static_cast<Rule>(rule), 20)}});
    for (int when = 0; when < std::ssize(when_ids); ++when)
        add_affix(content, {.effects = {stat_effect(Stat::Damage, 5, 0, static_cast<When>(when))}});
    content.skills.push_back({.id = "jammer", .base = {5, 3, 100, 5}, .grants = Grant{1, 2}});
    content.enemies[0].health = 50;
    content.enemies.push_back({"shifty",
                               30,
                               2,
                               {9, 3, 6},
                               50,
                               {{{Source::Yours}, {Source::Own, Step::Up}}},
                               Habit{{{Source::Sign, Step::Down}}},
                               Grant{0, 3}});
    content.acts[0].enemies = {0, 1};
    content.acts.push_back(content.acts[0]);
    content.balance = {.health = 150,
                       .rerolls = 1,
                       .crit_streak = 2,
                       .boon_rounds = 2,
                       .rest_heal = 30,
                       .boss_heal = 50,
                       .level_health = 3,
                       .fight_experience = 1,
                       .elite_experience = 2,
                       .rare_chance = 30,
                       .epic_chance = 20,
                       .special_chance = 50,
                       .timed_chance = 30,
                       .timed_rounds = 4,
                       .tiers = {{}}};
    return content;
}

}  // namespace sg::gauntlet
