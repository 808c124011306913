#include "core/gauntlet/fight/round.hpp"

#include <utility>

#include "core/gauntlet/fight/forecast.hpp"

namespace sg::gauntlet {
namespace {

constexpr int highest_fury = 99;
constexpr int revived_health_percent = 30;

void grant_to_throws(Hero& hero, Grant grant, std::vector<Chip>& gained) {
    for (int slot = 0; slot < Content::first_special; ++slot) {
        HeldSkill& held = hero.skills[slot];
        // On a full skill it takes the place of the timed affix that would have ended first.
        if (held.full()) {
            const auto oldest = std::ranges::min_element(
                held.affixes, {}, [](const Attached& each) { return std::pair(!each.timed(), each.rounds); });
            if (!oldest->timed()) continue;
            held.affixes.erase(oldest);
        }
        held.affixes.push_back({grant.affix, grant.rounds});
        gained.push_back({slot, held.affixes.back()});
    }
}

Grant lengthened(Grant grant, const Totals& totals) {
    return {grant.affix, grant.rounds + totals[Rule::Linger]};
}

// Applies the totals' rules that a Blow does not already count.
void apply_to_fight(Hero& hero, Fight& fight, const Totals& totals, std::vector<Chip>& gained) {
    fight.block = std::min(Hero::most_health, fight.block + totals[Rule::Block]);
    fight.fury = std::clamp(fight.fury + totals[Rule::Fury], 0, highest_fury);
    fight.foe.armour -= std::min(fight.foe.armour, totals[Rule::Sunder]);
    for (HeldSkill& held : hero.skills) held.wait -= std::min(held.wait, totals[Rule::Recharge]);
    for (const Grant grant : totals.grants()) grant_to_throws(hero, lengthened(grant, totals), gained);
}

void deal_family(const Content& content, Fight& fight) {
    fight.suspects.clear();
    for (const int habit : content.enemies[fight.foe.enemy].forms[fight.foe.form].family)
        fight.suspects.push_back({habit});
    fight.exposed.reset();
}

void apply_blow(const Content& content, Hero& hero, Fight& fight, const Forecast& result,
                BlowReport& report) {
    const Blow& blow = report.blow = result.blow;
    hero.health = std::max(0, hero.health - blow.toll - blow.taken + blow.healed);
    report.revived = blow.lethal && result.totals[Rule::Revive] > 0 && !std::exchange(hero.revived, true);
    if (report.revived) hero.health = std::max(1, percent_of(hero.max_health, revived_health_percent));
    if (hero.health > 0) hero.grow(result.totals[Rule::Vigour]);
    hero.gain_coins(blow.coins);
    hero.rerolls += result.totals[Rule::Rerolls];
    fight.block -= blow.blocked;
    fight.foe.health = std::max(0, fight.foe.health - blow.dealt) + blow.mended;
    fight.suspicion = blow.suspicion;
    // This comes before the rules, so that one which lowers the fury at a change can cancel it.
    if (blow.fills) {
        fight.changes += 1;
        fight.fury += content.balance.change_fury;
    }
    apply_to_fight(hero, fight, result.totals, report.gained);

    const int form = form_at(content, fight.foe, fight.foe.health);
    report.new_form = std::exchange(fight.foe.form, form) != form;
    if (!report.ends_habit()) return;
    // A mark leaves the suspicion as it is, or wins between two marks would cost nothing.
    if (blow.fills) fight.suspicion = 0;
    fight.habit_since = fight.seen();
    deal_family(content, fight);
}

int last_calm_round(const Balance& balance, const Totals& totals) {
    return std::max(0, balance.calm_rounds + totals[Rule::Clock]);
}

}  // namespace

int last_calm_round(const Content& content, const Hero& hero, const Fight& fight) {
    return last_calm_round(content.balance, run_totals(content, hero, &fight));
}

Outcome outcome_of(const Content& content, const Hero& hero, const Fight& fight, Exchange throws) {
    const Outcome outcome = judge(throws.player, throws.machine);
    return run_totals(content, hero, &fight)[Rule::Reversed] > 0 ? reversed(outcome) : outcome;
}

int form_at(const Content& content, const Foe& foe, int health) {
    const std::vector<Form>& forms = content.enemies[foe.enemy].forms;
    int form = foe.form;
    while (health > 0 && form + 1 < std::ssize(forms) &&
           100 * health <= forms[form + 1].from_health * foe.max_health)
        form += 1;
    return form;
}

bool can_rule_out(const Content& content, const Hero& hero, const Fight& fight) {
    const Moment moment = moment_of(content, hero, &fight);
    ActiveEffects active;
    for (const HeldSkill& held : hero.skills) add_skill_effects(active, content, held, moment);
    add_run_effects(active, content, hero, &fight, moment);
    return fight.peeked || Totals(active, held_and({}))[Rule::RuleOut] > 0;
}

std::vector<Chip> begin_fight(const Content& content, Hero& hero, Fight& fight) {
    deal_family(content, fight);
    // Cooldowns carry on from fight to fight, or one strong special would open and end them all.
    if (fight.foe.rank == Stop::Boss)
        for (HeldSkill& held : hero.skills) held.wait = 0;
    const Totals totals = run_totals(content, hero, &fight, Trigger::FightStart);
    fight.foe.meter = std::clamp(fight.foe.meter + totals[Rule::Meter], 2, Foe::longest_meter);
    fight.suspicion = std::clamp(totals[Rule::Heat] - totals[Rule::Cool], 0, fight.foe.meter - 1);
    fight.foe.health = std::max(1, fight.foe.health - totals[Rule::Blast] - totals[Rule::Thorns]);
    for (std::size_t gadget = 0; gadget < all_gadgets.size(); ++gadget)
        fight.gadgets[gadget] = totals[all_gadgets[gadget]];
    std::vector<Chip> gained;
    apply_to_hero(hero, totals);
    apply_to_fight(hero, fight, totals, gained);
    return gained;
}

Blow forecast(const Content& content, const Hero& hero, const Fight& fight, Exchange throws) {
    return forecast_round(content, hero, fight, throws, nullptr).blow;
}

BlowReport strike(const Content& content, Hero& hero, Fight& fight, Exchange throws, bool with_steps) {
    BlowReport report;
    const Forecast result =
        forecast_round(content, hero, fight, throws, with_steps ? &report.steps : nullptr);
    const Blow& blow = result.blow;
    fight.history.push_back(
        {throws, blow.outcome, fight.stake(), fight.prophecy ? fight.prophecy : fight.sign});
    if (!fight.track.empty()) fight.track.erase(fight.track.begin());
    fight.peeked = fight.miscalled = false;
    fight.tricks.reset();
    fight.confiscated.reset();
    if (blow.outcome == Outcome::Win && result.totals[Rule::Confiscate] > 0)
        fight.confiscated = throws.player;

    // Age the affixes first, so that one gained in this round keeps its full duration.
    for (int slot = 0; slot < std::ssize(hero.skills); ++slot)
        for (const Attached& gone : age_affixes(hero.skills[slot])) report.expired.push_back({slot, gone});
    // The cooldown starts before the rules apply, so that this round's recharge shortens it.
    if (blow.fired) hero.skills[*blow.fired].wait = result.cooldown;
    apply_blow(content, hero, fight, result, report);
    if (const auto& curse = content.enemies[fight.foe.enemy].inflicts; curse && blow.cursed)
        grant_to_throws(hero, *curse, report.gained);
    if (blow.fired) {
        fight.armed.reset();
        if (const auto& grant = content.skills[hero.skills[*blow.fired].skill].grants)
            grant_to_throws(hero, lengthened(*grant, result.totals), report.gained);
    }
    for (HeldSkill& held : hero.skills) held.wait = std::max(0, held.wait - 1);
    if (fight.parts == Parts::All && fight.round() > last_calm_round(content.balance, result.totals))
        fight.fury = std::min(highest_fury, fight.fury + 1);
    return report;
}

int call_lateness(const Fight& fight) {
    return std::clamp(fight.evidence() - 1, 0, 2);
}

Blow forecast_call(const Content& content, const Hero& hero, const Fight& fight, bool right) {
    return forecast_called(content, hero, fight, right, nullptr).blow;
}

BlowReport call(const Content& content, Hero& hero, Fight& fight, int suspect, bool right) {
    BlowReport report;
    const Forecast result = forecast_called(content, hero, fight, right, &report.steps);
    if (right) {
        fight.exposed = suspect;
        hero.right_calls += 1;
    } else {
        fight.suspects[suspect].struck = true;
        fight.miscalled = true;
    }
    apply_blow(content, hero, fight, result, report);
    return report;
}

bool can_use(const Fight& fight, int gadget) {
    if (gadget < 0 || gadget >= std::ssize(all_gadgets) || fight.gadgets[gadget] == 0) return false;
    const Rule rule = all_gadgets[gadget];
    if (rule == Rule::Swap) return fight.track.size() > 1 && fight.track[0] != fight.track[1];
    if (rule == Rule::Peek) return !fight.ruled_out && !fight.exposed;
    if (rule == Rule::Smoke) return fight.suspicion > 0;
    return !fight.track.empty() && fight.stake() != Stake::Triple;
}

void use(Fight& fight, int gadget) {
    const Rule rule = all_gadgets[gadget];
    fight.gadgets[gadget] -= 1;
    if (rule == Rule::Swap) std::swap(fight.track[0], fight.track[1]);
    if (rule == Rule::Peek) fight.peeked = true;
    if (rule == Rule::Smoke) fight.suspicion = 0;
    if (rule == Rule::Raise) fight.track[0] = Stake::Triple;
}

void apply_to_hero(Hero& hero, const Totals& totals) {
    hero.grow(totals[Rule::Vigour]);
    hero.heal(totals[Rule::Heal] - totals[Rule::Toll]);
    hero.gain_coins(totals[Rule::Coins]);
    hero.rerolls += totals[Rule::Rerolls];
}

}  // namespace sg::gauntlet
