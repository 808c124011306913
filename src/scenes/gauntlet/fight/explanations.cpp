#include "scenes/gauntlet/fight/explanations.hpp"

namespace sg::gauntlet {
namespace {

std::string titled(const RunContext& run, const std::string& name, const std::string& about) {
    return run.context.text("explain.titled", {{"name", name}, {"about", about}});
}

std::string explain_habit(const RunContext& run, int suspect, bool selected) {
    const Catalogue& text = run.context.text;
    const Fight& fight = run.view.fight;
    if (fight.exposed == suspect) return text("explain.exposed");
    if (fight.suspects[suspect].struck || fight.exposed) return text("explain.struck");
    if (fight.miscalled) return text("explain.miscalled");
    if (!fight.can_call()) return text(fight.suspects.size() > 1 ? "explain.habit" : "explain.only_habit");
    const Blow right = forecast_call(run.content, run.view.hero, fight, true);
    const Blow wrong = forecast_call(run.content, run.view.hero, fight, false);
    const bool falls_next_round =
        fight.evidence() > 0 && call_lateness(fight) + 1 < std::ssize(run.content.balance.call_damage);
    const char* gain = falls_next_round ? "explain.right_early" : "explain.right";
    if (form_reached(run, right) != nullptr) gain = "explain.right_marks";
    if (right.knockout) gain = "explain.right_kills";
    return text(selected ? "explain.call_again" : "explain.call",
                {{"right", text(gain, {{"number", right.dealt}})},
                 {"wrong", text(wrong.lethal ? "explain.wrong_kills" : "explain.wrong",
                                {{"number", wrong.taken + wrong.toll}})}});
}

std::string explain_trick(const RunContext& run, Throw thrown) {
    const Trick& trick = run.content.tricks[run.view.fight.trick_of(thrown).value_or(0)];
    return run.context.text(trick.has_catch ? "explain.catch" : "explain.trick",
                            {{"effects", run.words.effects(trick.effects)}});
}

std::string explain_mark(const RunContext& run, int form) {
    const Foe& foe = run.view.fight.foe;
    const Form& next = run.content.enemies[foe.enemy].forms[form];
    return run.context.text(next.transforms ? "explain.form" : "explain.mark",
                            {{"number", next.from_health * foe.max_health / 100}});
}

// Returns the most that the special would add to a plain win now, with its crit and the enemy's armour.
int special_damage(const RunContext& run, int slot) {
    Fight fight = run.view.fight;
    fight.track.clear();
    fight.tricks.reset();
    // A mark would cut both hits short, and hide the difference.
    fight.foe.form = form_at(run.content, fight.foe, 1);
    int most = 0;
    for (const Throw mine : all_throws) {
        const auto dealt = [&](std::optional<int> armed) {
            fight.armed = armed;
            return forecast(run.content, run.view.hero, fight, {mine, answers_to(run, mine).front()}).dealt;
        };
        most = std::max(most, dealt(slot) - dealt(std::nullopt));
    }
    return most;
}

std::string explain_special(const RunContext& run, int slot) {
    const Catalogue& text = run.context.text;
    const Hero& hero = run.view.hero;
    const HeldSkill& held = hero.skills[slot];
    const Stats stats = stats_of(run.content, hero, held, moment_of(run.content, hero, &run.view.fight));
    const char* state = run.view.fight.armed ? "explain.instead" : "explain.ready";
    if (run.view.fight.armed == slot) state = "explain.armed";
    std::string about =
        text(held.ready() ? state : "explain.waiting",
             {{"count", held.wait}, {"damage", special_damage(run, slot)}, {"cooldown", stats.cooldown}});
    const Skill& skill = run.content.skills[held.skill];
    if (skill.grants || !skill.effects.empty())
        about = text("effect.both", {{"first", about}, {"second", run.words.about_skill(held.skill)}});
    return titled(run, run.words.skill_name(held.skill), about);
}

// Lists the steps of a win with this throw, such as "Rock 70 › Crit 105".
std::string explain_throw(const RunContext& run, Throw mine) {
    const Catalogue& text = run.context.text;
    if (run.view.fight.confiscated == mine) return text("explain.confiscated");
    Hero hero = run.view.hero;
    Fight fight = run.view.fight;
    const std::vector<PayoutStep> steps =
        strike(run.content, hero, fight, {mine, answers_to(run, mine).front()}).steps;
    constexpr std::size_t most_listed = 6;
    const std::size_t first = steps.size() - std::min(steps.size(), most_listed);
    std::string sum = first > 0 ? "…" : "";
    for (const PayoutStep& step : std::span(steps).subspan(first))
        sum += (sum.empty() ? "" : " › ") + run.words.origin_name(step.origin, run.view.fight.stake()) + " " +
               std::to_string(step.total);
    return text("explain.throw", {{"steps", sum.empty() ? "0" : sum}});
}

std::string explain_past(const RunContext& run, int index) {
    const Catalogue& text = run.context.text;
    const Fight& fight = run.view.fight;
    const FightRound& round = fight.history[index];
    const char* id = index < fight.habit_since ? "explain.past_habit" : "explain.past";
    if (index < Fight::warm_ups) id = index == 0 ? "explain.first_warm_up" : "explain.warm_up";
    if (round.stake == Stake::Feint) id = "explain.past_feint";
    return text(id, {{"number", index - Fight::warm_ups + 1},
                     {"its", text.in("cue.throw", id_of(round.throws.machine))},
                     {"yours", text.in("cue.throw", id_of(round.throws.player))}});
}

}  // namespace

std::string explain(const RunContext& run, Target target, bool selected) {
    const Catalogue& text = run.context.text;
    const Words& words = run.words;
    const Balance& balance = run.content.balance;
    const Fight& fight = run.view.fight;
    const int index = target.index;
    switch (target.kind) {
        case Target::Kind::Habit: return explain_habit(run, index, selected);
        case Target::Kind::Mark: return explain_mark(run, index);
        case Target::Kind::Special: return explain_special(run, index);
        case Target::Kind::Throw: return explain_throw(run, all_throws[index]);
        case Target::Kind::Trick: return explain_trick(run, all_throws[index]);
        case Target::Kind::Past: return explain_past(run, index);
        case Target::Kind::Gadget:
            return text("explain.gadget", {{"about", text.in("explain.use", id_of(all_gadgets[index]))},
                                           {"count", fight.gadgets[index]}});
        case Target::Kind::Chip: {
            const Attached& attached = run.view.hero.skills[target.slot].affixes[index];
            return titled(run, words.affix_name(attached.affix), words.describe(attached));
        }
        case Target::Kind::Relic: {
            const int relic = run.view.hero.relics[index];
            return titled(run, words.relic_name(relic), words.effects(run.content.relics[relic].effects));
        }
        case Target::Kind::Stake:
            return titled(run, words.stake_name(fight.track[index]),
                          words.about_stake(fight.track[index], fight.foe.enemy));
        case Target::Kind::Tell: return text.in("explain.tell", id_of(static_cast<Tell>(index)));
        case Target::Kind::Meter:
            return text(
                "explain.meter",
                {{"draw", balance.tie_cools}, {"loss", balance.loss_cools}, {"fury", balance.change_fury}});
        case Target::Kind::Armour: return text("explain.armour", {{"number", fight.foe.armour}});
        case Target::Kind::Fury:
            return text("explain.fury", {{"number", fight.fury}, {"percent", balance.fury_damage}});
        case Target::Kind::Clock: {
            const int calm = calm_rounds_left(run);
            return text(calm > 0 ? "explain.clock" : "explain.clock_over", {{"count", calm}});
        }
        case Target::Kind::Rule: break;
    }
    return titled(run, words.enemy_name(fight.foe.enemy), words.effects(enemy_rules(run)));
}

}  // namespace sg::gauntlet
