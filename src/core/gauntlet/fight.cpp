#include "core/gauntlet/fight.hpp"

namespace sg::gauntlet {
namespace {

constexpr std::size_t opening_rounds = 3;
// Damage cap, small enough that adding hits together cannot overflow an int.
constexpr int max_damage = 9'999'999;

int percent_of(int amount, int percent) {
    return static_cast<int>(std::min<std::int64_t>(max_damage, std::int64_t{amount} * percent / 100));
}

// The skills used in a round: the throw, plus the armed special if the round is won.
struct ActiveSkills {
    Outcome outcome = Outcome::Draw;
    SkillProfile thrown;
    std::optional<SkillProfile> special;

    int operator[](Rule rule) const { return thrown[rule] + (special ? (*special)[rule] : 0); }
};

ActiveSkills active_skills(const Content& content, const Hero& hero, const Fight& fight, Exchange throws) {
    const Moment moment = moment_of(hero, fight, throws.player);
    ActiveSkills active{throws.outcome(), profile_of(content, hero.skills[index_of(throws.player)], moment)};
    if (active.outcome == Outcome::Draw && active[Rule::LoseTies] > 0) active.outcome = Outcome::Loss;
    if (active.outcome == Outcome::Draw && active[Rule::WinTies] > 0) active.outcome = Outcome::Win;
    if (active.outcome == Outcome::Win && fight.armed)
        active.special = profile_of(content, hero.skills[*fight.armed], moment);
    return active;
}

// Armour is subtracted from each hit after the crit multiplier. True damage ignores both.
void add_hit(Blow& blow, const Stats& stats, int armour, int percent) {
    const int force = percent_of(percent_of(stats.damage, blow.crit ? stats.crit : 100), percent);
    const int blocked = std::min(force, armour);
    blow.blocked += blocked;
    blow.dealt += force - blocked + percent_of(stats.true_damage, percent);
}

Blow blow_of(const Balance& balance, const Hero& hero, const Fight& fight, Exchange throws,
             const ActiveSkills& active) {
    Blow blow{.outcome = active.outcome, .recharging = !hero.skills[index_of(throws.player)].ready()};
    const int strength = blow.recharging ? balance.recharging_damage : 100;
    blow.toll = std::clamp(active[Rule::Toll], 0, std::max(0, hero.health - 1));
    if (blow.outcome == Outcome::Win) {
        blow.baited = fight.prophecy && throws.player == shifted(*fight.prophecy, -1);
        blow.crit = blow.baited || fight.streak + 1 + active[Rule::Focus] >= balance.crit_streak;
        blow.healed = std::min(active[Rule::Heal], hero.max_health - hero.health + blow.toll);
        add_hit(blow, active.thrown.stats, fight.foe.armour, strength);
        if (active.special) {
            blow.fired = fight.armed;
            const int by_throw = blow.dealt;
            add_hit(blow, active.special->stats, fight.foe.armour, 100);
            blow.by_special = blow.dealt - by_throw;
        }
    } else if (blow.outcome == Outcome::Loss) {
        const int damage = softened(fight.foe.damage[index_of(throws.machine)], fight.difficulty);
        blow.taken = percent_of(damage, active.thrown.hurt_percent);
        blow.dealt = active[Rule::Thorns];
    } else {
        add_hit(blow, active.thrown.stats, fight.foe.armour, percent_of(strength, active[Rule::TieDamage]));
    }
    return blow;
}

void apply_win_effects(Hero& hero, Fight& fight, Throw thrown, const ActiveSkills& active) {
    for (HeldSkill& held : hero.skills)
        if (held.is_special()) held.wait -= std::min(held.wait, active[Rule::Recharge]);
    fight.foe.armour -= std::min(fight.foe.armour, active[Rule::Sunder]);
    if (HeldSkill& used = hero.skills[index_of(thrown)]; used.ready())
        used.wait = active.thrown.stats.cooldown;
    if (active.special) hero.skills[*fight.armed].wait = active.special->stats.cooldown;
    fight.armed.reset();
}

}  // namespace

Moment moment_of(const Hero& hero, const Fight& fight, std::optional<Throw> mine) {
    const std::vector<FightRound>& rounds = fight.rounds;
    Moment moment;
    moment.add(When::Opening, rounds.size() < opening_rounds);
    moment.add(When::Finishing, 3 * fight.foe.health <= fight.foe.max_health);
    moment.add(When::Desperate, 2 * hero.health <= hero.max_health);
    if (rounds.empty()) return moment;
    moment.add(When::AfterLoss, rounds.back().outcome == Outcome::Loss);
    moment.add(When::AfterTie, rounds.back().throws.outcome() == Outcome::Draw);
    if (!mine) return moment;
    const Throw last = rounds.back().throws.player;
    moment.add(*mine == last ? When::Repeat : When::Switch);
    if (rounds.size() < 2) return moment;
    const Throw before = rounds[rounds.size() - 2].throws.player;
    moment.add(When::FullCircle, *mine != last && *mine != before && last != before);
    return moment;
}

Blow forecast(const Content& content, const Hero& hero, const Fight& fight, Exchange throws) {
    return blow_of(content.balance, hero, fight, throws, active_skills(content, hero, fight, throws));
}

Blow strike(const Content& content, Hero& hero, Fight& fight, Exchange throws) {
    const ActiveSkills active = active_skills(content, hero, fight, throws);
    const Blow blow = blow_of(content.balance, hero, fight, throws, active);
    fight.rounds.push_back(
        {throws, blow.outcome, fight.prophecy ? fight.prophecy : fight.sign, false, fight.foe.wounded()});
    hero.health = std::max(0, hero.health - blow.toll - blow.taken + blow.healed);
    fight.foe.health = std::max(0, fight.foe.health - blow.dealt);
    if (blow.outcome == Outcome::Win) {
        fight.streak = blow.crit ? 0 : fight.streak + 1;
        apply_win_effects(hero, fight, throws.player, active);
    } else if (blow.outcome == Outcome::Loss && active[Rule::Steady] == 0) {
        fight.streak = 0;
    }
    for (HeldSkill& held : hero.skills) held.wait = std::max(0, held.wait - 1);

    return blow;
}

bool can_rule_out(const Content& content, const Hero& hero, const Fight& fight) {
    const Moment moment = moment_of(hero, fight);
    return std::ranges::any_of(hero.skills, [&](const HeldSkill& held) {
        return profile_of(content, held, moment)[Rule::RuleOut] > 0;
    });
}

}  // namespace sg::gauntlet
