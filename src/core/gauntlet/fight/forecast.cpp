// Works out what a round or a call would do, without changing anything.
#include "core/gauntlet/fight/forecast.hpp"

namespace sg::gauntlet {
namespace {

// Returns an enemy's damage scaled by the difficulty and rounded up: full damage at 100%, half at 0%.
int softened(int damage, int difficulty) {
    return (damage * (100 + difficulty) + 199) / 200;
}

// Guards multiply, so that two halvings leave a quarter.
int after_guards(int damage, const ActiveEffects& active) {
    std::vector<Modifier> rates;
    for (const ActiveEffect& each : active) {
        if (each.effect->rule == Rule::Guard) rates.push_back({.rate = -std::min(100, each.amount())});
        if (each.effect->rule == Rule::Exposure) rates.push_back({.rate = each.amount()});
    }
    return rates.empty() ? damage : std::min(highest_hit, derive({.damage = damage}, rates).damage);
}

// True if an effect makes this win crit, by itself or for completing a run of wins.
bool effects_crit(const Balance& balance, const Fight& fight, const Totals& held) {
    int wins = 1;
    for (const FightRound& round : fight.rounds()) {
        if (round.outcome == Outcome::Win) wins += 1;
        if (round.outcome == Outcome::Loss && held[Rule::Steady] == 0) wins = 1;
    }
    return held[Rule::Crit] > 0 || (held[Rule::Focus] > 0 && wins + held[Rule::Focus] >= balance.crit_streak);
}

int suspicion_after(const Balance& balance, const Fight& fight, Outcome outcome, const Totals& totals) {
    if (fight.parts != Parts::All) return 0;
    const std::array change{balance.terms_of(fight.stake()).suspicion, -balance.loss_cools,
                            -balance.tie_cools};
    return std::clamp(fight.suspicion + change[index_of(outcome)] + totals[Rule::Heat] - totals[Rule::Cool],
                      0, fight.foe.meter);
}

void add_blasts(Payout& payout, const ActiveEffects& active, EnumSet<Trigger> triggers) {
    for (const ActiveEffect& each : active)
        if ((each.effect->rule == Rule::Blast || each.effect->rule == Rule::Thorns) &&
            triggers.has(each.effect->trigger))
            payout.add(each.origin, each.amount());
}

// Cuts a hit short at a mark where the enemy transforms, or else at the second mark ahead. So no build skips
// a phase of a boss, or ends a fight on one read.
void stop_at_mark(Blow& blow, Payout& payout, const Content& content, const Foe& foe) {
    const std::vector<Form>& forms = content.enemies[foe.enemy].forms;
    int last = foe.form + 1;
    if (last < std::ssize(forms) && !forms[last].transforms) last += 1;
    if (last >= std::ssize(forms)) return;
    const int room = foe.health - std::max(1, forms[last].from_health * foe.max_health / 100);
    if (room <= 0 || payout.total() <= room) return;
    payout.add({Origin::Kind::Form}, room - payout.total());
    blow.capped = true;
}

// Returns the coins for damage beyond a knockout, so that even the last round has something to play for.
int overkill_coins(const Balance& balance, const Foe& foe, int dealt) {
    return balance.overkill_coins * std::clamp(dealt - foe.health, 0, foe.max_health) / foe.max_health;
}

// Fills in what the blow does to the player, given the enemy's damage.
void settle(Blow& blow, const Hero& hero, const Fight& fight, const Totals& totals, int damage) {
    blow.blocked = std::min(damage, fight.block);
    blow.taken = damage - blow.blocked;
    blow.toll = std::clamp(totals[Rule::Toll], 0, std::max(0, hero.health - 1));
    blow.lethal = blow.taken + blow.toll >= hero.health;
    if (!blow.lethal)
        blow.healed = std::min(totals[Rule::Heal], hero.max_health - hero.health + blow.toll + blow.taken);
    blow.coins = std::max(-hero.coins, blow.coins + totals[Rule::Coins]);
}

// One round under one pair of throws.
class RoundForecast {
public:
    RoundForecast(const Content& content, const Hero& hero, const Fight& fight, Exchange throws,
                  std::vector<PayoutStep>* steps)
        : content_(content),
          hero_(hero),
          fight_(fight),
          throws_(throws),
          moment_(moment_of(content, hero, &fight, throws.player)),
          payout_(steps) {
        const std::optional<int> trick = fight.trick_of(throws.player);
        moment_.conditions.add(When::Catch, trick && content.tricks[*trick].has_catch);
        active_.reserve(typical_effects);
        add_skill_effects(active_, content, thrown(), moment_);
        if (trick) add_trick_effects(active_, content, *trick, moment_);
        add_run_effects(active_, content, hero, &fight, moment_);
    }

    Forecast result() {
        const Totals held(active_, held_and({}));
        Blow& blow = result_.blow;
        blow.outcome = outcome_under(held);
        if (blow.outcome == Outcome::Win) pay_win(held);
        if (blow.outcome == Outcome::Draw) pay_tie(held);

        const std::array by_outcome{Trigger::Win, Trigger::Loss, Trigger::Tie};
        EnumSet<Trigger> triggers = held_and({Trigger::Round, by_outcome[index_of(blow.outcome)]});
        triggers.add(Trigger::NoWin, blow.outcome != Outcome::Win);
        result_.totals = Totals(active_, triggers);
        blow.suspicion = suspicion_after(content_.balance, fight_, blow.outcome, result_.totals);
        add_blasts(payout_, active_, triggers);
        stop_at_mark(blow, payout_, content_, fight_.foe);
        blow.fills = blow.suspicion >= fight_.foe.meter && payout_.total() < fight_.foe.health;
        if (blow.fills) {
            add_blasts(payout_, active_, held_and({Trigger::Change}));
            stop_at_mark(blow, payout_, content_, fight_.foe);
            triggers.add(Trigger::Change);
            result_.totals = Totals(active_, triggers);
        }
        blow.dealt = payout_.total();
        blow.knockout = blow.dealt >= fight_.foe.health;
        blow.fills = blow.fills && !blow.knockout;
        add_stake_effects();
        settle(blow, hero_, fight_, result_.totals, damage_to_hero());
        return result_;
    }

private:
    static constexpr std::size_t typical_effects = 24;

    const HeldSkill& thrown() const { return hero_.skills[index_of(throws_.player)]; }

    Outcome outcome_under(const Totals& held) const {
        const Outcome outcome = judge(throws_.player, throws_.machine);
        if (outcome != Outcome::Draw) return held[Rule::Reversed] > 0 ? reversed(outcome) : outcome;
        if (held[Rule::LoseTies] > 0) return Outcome::Loss;
        return held[Rule::WinTies] > 0 ? Outcome::Win : Outcome::Draw;
    }

    void scale_by_stake(const Totals& held) {
        const Stake stake = fight_.stake();
        payout_.scale({Origin::Kind::Stake}, content_.balance.terms_of(stake).dealt +
                                                 (stake == Stake::Shield ? held[Rule::Pierce] : 0));
        if (held[Rule::Riddle] > 0 && !fight_.exposed)
            payout_.scale({Origin::Kind::Enemy, fight_.foe.enemy}, 0);
    }

    void pay_win(const Totals& held) {
        Blow& blow = result_.blow;
        blow.baited = fight_.is_baited();
        blow.crit = fight_.exposed || blow.baited || effects_crit(content_.balance, fight_, held);
        payout_.add_hit(thrown().skill, base_stats(content_, thrown()), active_, blow.crit,
                        fight_.foe.armour);
        // The stake leaves the special out, or one round would decide every fight.
        scale_by_stake(held);
        // A special waits for a round in which it can hurt.
        const bool harmless = (fight_.stake() == Stake::Shield && held[Rule::Pierce] == 0) ||
                              (held[Rule::Riddle] > 0 && !fight_.exposed);
        if (fight_.armed && !harmless) fire_special(*fight_.armed);
    }

    void fire_special(int slot) {
        const HeldSkill& special = hero_.skills[slot];
        const Stats base = base_stats(content_, special);
        ActiveEffects on_special;
        add_skill_effects(on_special, content_, special, moment_);
        active_.insert(active_.end(), on_special.begin(), on_special.end());
        add_run_effects(on_special, content_, hero_, &fight_, moment_);
        if (effects_crit(content_.balance, fight_, Totals(on_special, held_and({}))))
            result_.blow.crit = true;
        payout_.add_hit(special.skill, base, on_special, result_.blow.crit, fight_.foe.armour);
        result_.blow.fired = slot;
        result_.cooldown = stats_under(base, on_special).cooldown;
    }

    void pay_tie(const Totals& held) {
        const auto origin_of = [this](Rule rule) {
            return std::ranges::find_if(active_,
                                        [&](const ActiveEffect& each) { return each.effect->rule == rule; })
                ->origin;
        };
        if (held[Rule::TieDamage] > 0) {
            payout_.add_hit(thrown().skill, base_stats(content_, thrown()), active_, false,
                            fight_.foe.armour);
            payout_.scale(origin_of(Rule::TieDamage), held[Rule::TieDamage]);
            scale_by_stake(held);
        }
        if (held[Rule::Mirror] > 0)
            payout_.add(origin_of(Rule::Mirror),
                        percent_of(enemy_blow(content_, fight_, fight_.stake()), 100 * held[Rule::Mirror]));
    }

    void add_stake_effects() {
        const Balance& balance = content_.balance;
        const Foe& foe = fight_.foe;
        Blow& blow = result_.blow;
        const bool won = blow.outcome == Outcome::Win;
        if (won && fight_.stake() == Stake::Purse) blow.coins = balance.purse_coins;
        blow.coins += overkill_coins(balance, foe, blow.dealt);
        if (blow.knockout) return;
        blow.cursed = !won && fight_.stake() == Stake::Curse;
        const int percent =
            result_.totals[Rule::Regrow] + (!won && fight_.stake() == Stake::Mend ? balance.mend_health : 0);
        blow.mended = std::min(percent_of(foe.max_health, percent), foe.max_health - foe.health + blow.dealt);
    }

    int damage_to_hero() const {
        const Balance& balance = content_.balance;
        const Blow& blow = result_.blow;
        const int full = enemy_blow(content_, fight_, fight_.stake());
        int damage = std::array{0, full, percent_of(full, balance.tie_blow)}[index_of(blow.outcome)];
        if (blow.fills) damage += percent_of(enemy_blow(content_, fight_, Stake::Plain), balance.change_blow);
        damage = after_guards(damage, active_);
        // No guard makes a round free, or a reader could stall.
        if (blow.outcome != Outcome::Win && full > 0) damage = std::max(1, damage);
        // Each round past the limit adds a quarter of full health to the blow, so that every fight ends.
        const int overtime = blow.knockout ? 0 : std::max(0, fight_.round() - balance.last_round);
        return damage + percent_of(hero_.max_health + fight_.block, 25 * overtime);
    }

    const Content& content_;
    const Hero& hero_;
    const Fight& fight_;
    Exchange throws_;
    Moment moment_;
    ActiveEffects active_;
    Payout payout_;
    Forecast result_;
};

}  // namespace

int enemy_blow(const Content& content, const Fight& fight, Stake stake) {
    const Balance& balance = content.balance;
    const int furious = percent_of(100 * fight.foe.damage, 100 + fight.fury * balance.fury_damage);
    // Rounded up, so that a quiet round still costs something.
    return softened((percent_of(furious, balance.terms_of(stake).taken) + 99) / 100, fight.difficulty);
}

Forecast forecast_round(const Content& content, const Hero& hero, const Fight& fight, Exchange throws,
                        std::vector<PayoutStep>* steps) {
    return RoundForecast(content, hero, fight, throws, steps).result();
}

Forecast forecast_called(const Content& content, const Hero& hero, const Fight& fight, bool right,
                         std::vector<PayoutStep>* steps) {
    const Balance& balance = content.balance;
    const Moment moment = moment_of(content, hero, &fight);
    const EnumSet<Trigger> triggers = held_and({right ? Trigger::RightCall : Trigger::WrongCall});
    ActiveEffects active;
    add_run_effects(active, content, hero, &fight, moment);
    Forecast result{.blow = {.outcome = right ? Outcome::Win : Outcome::Loss},
                    .totals = Totals(active, triggers)};
    Blow& blow = result.blow;

    Payout payout(steps);
    if (right) {
        // A call's damage follows the mean of the three throws, so that it keeps pace with the build.
        int sum = 0;
        for (int slot = 0; slot < Content::first_special; ++slot) {
            const Stats stats = stats_of(content, hero.skills[slot], moment);
            sum += std::min(highest_hit, stats.damage + stats.true_damage);
        }
        const int mean = sum / Content::first_special;
        payout.add({Origin::Kind::Call}, percent_of(mean, balance.call_damage[call_lateness(fight)]));
        for (const ActiveEffect& each : active)
            if (each.effect->rule == Rule::CallDamage)
                payout.scale(each.origin, std::max(0, 100 + each.amount()));
    }
    add_blasts(payout, active, triggers);
    stop_at_mark(blow, payout, content, fight.foe);
    blow.dealt = payout.total();
    blow.knockout = blow.dealt >= fight.foe.health;
    blow.coins = overkill_coins(balance, fight.foe, blow.dealt);
    // A call never fills the meter, so that the habit just named is still in force.
    blow.suspicion = std::clamp(fight.suspicion + result.totals[Rule::Heat] - result.totals[Rule::Cool], 0,
                                fight.foe.meter - 1);
    const int penalty =
        percent_of(enemy_blow(content, fight, Stake::Plain), right ? 0 : balance.wrong_call_blow);
    settle(blow, hero, fight, result.totals,
           percent_of(penalty, std::max(0, 100 - result.totals[Rule::Alibi])));
    return result;
}

}  // namespace sg::gauntlet
