#include "scenes/gauntlet/fight/fight_facts.hpp"

namespace sg::gauntlet {

std::optional<Throw> told(const Fight& fight, Tell tell) {
    return std::array{fight.sign, fight.prophecy, fight.ruled_out}[static_cast<int>(tell)];
}

bool has_rule(const RunContext& run, Rule rule) {
    return run_totals(run.content, run.view.hero, &run.view.fight)[rule] > 0;
}

std::span<const Effect> enemy_rules(const RunContext& run) {
    const Foe& foe = run.view.fight.foe;
    return run.content.enemies[foe.enemy].forms[foe.form].effects;
}

int calm_rounds_left(const RunContext& run) {
    const Fight& fight = run.view.fight;
    return std::max(0, last_calm_round(run.content, run.view.hero, fight) - fight.round() + 1);
}

std::array<Throw, 3> answers_to(const RunContext& run, Throw mine) {
    const int way = has_rule(run, Rule::Reversed) ? -1 : 1;
    return {shifted(mine, -way), mine, shifted(mine, way)};
}

Blow forecast_win(const RunContext& run, Throw mine) {
    return forecast(run.content, run.view.hero, run.view.fight, {mine, answers_to(run, mine).front()});
}

bool a_win_fills(const RunContext& run) {
    return std::ranges::any_of(all_throws, [&](Throw mine) {
        return mine != run.view.fight.confiscated && forecast_win(run, mine).fills;
    });
}

bool has_marks_left(const RunContext& run) {
    const Foe& foe = run.view.fight.foe;
    return foe.form + 1 < std::ssize(run.content.enemies[foe.enemy].forms);
}

const Form* form_reached(const RunContext& run, const Blow& blow) {
    const Foe& foe = run.view.fight.foe;
    const int form = form_at(run.content, foe, foe.health - blow.dealt + blow.mended);
    return form == foe.form ? nullptr : &run.content.enemies[foe.enemy].forms[form];
}

}  // namespace sg::gauntlet
