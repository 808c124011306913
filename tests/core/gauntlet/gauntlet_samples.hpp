// Small Gauntlet content with round numbers, built in code.
#pragma once

#include "core/gauntlet/run.hpp"

namespace sg::gauntlet {

inline constexpr int laser_slot = Content::first_special;

inline Effect stat_effect(Stat stat, int flat, int rate, When when = When::Always,
                          Counter per = Counter::One) {
    return {.when = when, .per = per, .modifier = {stat, flat, rate}};
}

inline Effect rule_effect(Rule rule, int amount = 1, std::optional<Trigger> on = {}) {
    return {.trigger = on.value_or(spec_of(rule).trigger), .rule = rule, .amount = amount};
}

// The reference skill and affixes. Every throw deals 10 and crits double. The one enemy hits for 20, and its
// four habits are: its sign, always rock, copy you, and beat its own last throw.
inline Content plain_content(const std::vector<std::vector<Stop>>& floors = {{Stop::Fight}, {Stop::Boss}}) {
    Content content;
    for (const Throw thrown : all_throws)
        content.skills.push_back({std::string(id_of(thrown)), {10, 1, 200, 0}, {.damage = 5}});
    content.skills.push_back({"laser", {100, 10, 300, 0}, {.damage = 50, .cooldown = -1}});
    content.affixes = {{.id = "cooldown", .effects = {stat_effect(Stat::Cooldown, 0, -25)}},
                       {.id = "damage", .effects = {stat_effect(Stat::Damage, 0, 60)}},
                       {.id = "crit", .effects = {stat_effect(Stat::Crit, 0, 100)}},
                       {.id = "explosion", .effects = {stat_effect(Stat::TrueDamage, 25, 0)}}};
    content.gloves = {{.id = "rookie", .special = laser_slot, .health = 500}};
    content.habits = {{.id = "honest", .casts = {{Source::Sign}}},
                      {.id = "rock", .casts = {{Source::Rock}}},
                      {.id = "copy", .casts = {{Source::Yours}}},
                      {.id = "forward", .casts = {{Source::Own, Step::Up}}}};
    content.enemies = {{.id = "blinker",
                        .health = 1000,
                        .damage = 20,
                        .forms = {{.family = {0, 1, 2, 3}}},
                        .rhythm = {{Stake::Plain, Stake::Triple}, {Stake::Heavy}},
                        .inflicts = Grant{1, 2}}};
    content.events = {{.id = "doors",
                       .cases = {{1, 1}, {2, 2}},
                       .choices = {{0, {{.coins = 7}, {.health = -999}}}, {5, {{.relic = Rarity::Common}}}}}};
    const HeistSafe door{.range = {1, 7}};
    content.acts = {{.floors = floors, .enemies = {0}, .bosses = {0}, .doors = {{{door}, {door}, {door}}}}};
    content.tiers = {{}};
    content.balance = {.rerolls = 1,
                       .tie_blow = 25,
                       .fury_damage = 10,
                       .change_fury = 2,
                       .change_blow = 50,
                       .wrong_call_blow = 150,
                       .purse_coins = 12,
                       .mend_health = 10,
                       .rest_heal = 30,
                       .fight_coins = 10,
                       .vault_coins = 30,
                       .skip_coins = 3,
                       .timed_rounds = 4,
                       .service_price = 10,
                       .call_damage = {300, 200, 100},
                       .relic_prices = {10, 20, 30},
                       .affix_prices = {10, 20, 30},
                       .lesson_health = {50, 80}};
    const auto set = [&](Stake stake, StakeTerms terms) {
        content.balance.stakes[static_cast<int>(stake)] = terms;
    };
    set(Stake::Triple, {300, 100, 1});
    set(Stake::Heavy, {100, 300, 1});
    set(Stake::Shield, {0, 100, 1});
    set(Stake::Spotlight, {200, 100, 2});
    set(Stake::Shadow, {100, 100, 0});
    return content;
}

// Returns an effect of any kind, with an amount anywhere within its limits.
inline Effect random_effect(Rng& rng) {
    const auto rule = static_cast<Rule>(rng.below(rule_specs.size()));
    Effect effect = rng.percent(30) ? stat_effect(all_stats[rng.below(4)], 0, rng.within({-100, 1000}))
                                    : rule_effect(rule, rng.within(spec_of(rule).amounts));
    if (effect.trigger != Trigger::Held)
        effect.trigger = static_cast<Trigger>(rng.within({1, trigger_ids.size() - 1}));
    if (rng.percent(40)) effect.when = static_cast<When>(rng.below(when_ids.size()));
    if (rng.percent(30)) effect.per = static_cast<Counter>(rng.below(counter_ids.size()));
    effect.affix = rng.below(4);
    return effect;
}

// Has every stop and stake, two acts, an enemy with three forms, and random affixes, relics and tricks.
inline Content random_content(Rng& rng) {
    Content content = plain_content({{Stop::Fight, Stop::Elite},
                                     {Stop::Vault, Stop::Rest, Stop::Event},
                                     {Stop::Shop, Stop::Elite},
                                     {Stop::Boss}});
    for (int entry = 0; entry < 24; ++entry) {
        const auto rarity = static_cast<Rarity>(entry % 3);
        content.affixes.push_back({.rarity = rarity, .boon = true, .effects = {random_effect(rng)}});
        content.relics.push_back({.rarity = rarity, .effects = {random_effect(rng), random_effect(rng)}});
    }
    for (int entry = 0; entry < 8; ++entry)
        content.tricks.push_back({.has_catch = entry % 2 == 0, .effects = {random_effect(rng)}});
    content.skills.push_back({.id = "jammer", .base = {5, 3, 100, 5}, .grants = Grant{1, 2}});
    Enemy& enemy = content.enemies[0];
    enemy.health = 60;
    enemy.damage = 5;
    enemy.forms.push_back({75, enemy.forms[0].family, {}, false});
    enemy.forms.push_back({50, {1, 2}, {random_effect(rng)}});
    for (int stake = 0; stake < std::ssize(stake_ids); ++stake)
        enemy.rhythm.push_back({static_cast<Stake>(stake)});
    content.acts.push_back(content.acts[0]);
    Balance& balance = content.balance;
    balance.trick_deals = 2;
    balance.rare_chance = balance.epic_chance = balance.special_chance = balance.relic_chance =
        balance.timed_chance = 30;
    return content;
}

// Returns a move that may or may not be legal. It never gives up or tunes.
inline Move random_move(Rng& rng) {
    const auto kind = static_cast<Move::Kind>(rng.below(static_cast<int>(Move::Kind::GiveUp)));
    return {kind, rng.below(kind == Move::Kind::Throw ? 3 : 8)};
}

}  // namespace sg::gauntlet
