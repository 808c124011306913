#include "core/duel/drill.hpp"

#include <algorithm>
#include <cmath>

namespace sg {
namespace {

constexpr double drill_significance = 0.05;
// Stricter, because a habit is often named during a lucky run, which overstates its rate in matches.
constexpr double fading_significance = 0.01;

double log_ways_to_choose(int chosen, int among) {
    double sum = 0;
    for (int at = 1; at <= chosen; ++at) sum += std::log(1.0 * (among - chosen + at) / at);
    return sum;
}

// Fisher's exact test: the probability of `times` or fewer in the drill, if the rate has not changed.
double chance_of_such_a_fall(const Pattern& before, int times) {
    const int hits = before.times + times;
    const int all = before.out_of + Drill::length;
    double sum = 0;
    for (int count = std::max(0, hits - before.out_of); count <= times; ++count)
        sum +=
            std::exp(log_ways_to_choose(count, hits) + log_ways_to_choose(Drill::length - count, all - hits) -
                     log_ways_to_choose(Drill::length, all));
    return sum;
}

}  // namespace

std::vector<Exchange> situations_for(const Habit& habit, const RuleSet& rules) {
    const std::vector<Outcome>& after = habit.pattern.cue.outcomes;
    std::vector<Exchange> situations;
    for (const Throw player : rules.throws())
        for (const Throw machine : rules.throws()) {
            const Exchange round = rules.exchange(player, machine);
            if (after.empty() || after.back() == round.outcome()) situations.push_back(round);
        }
    return situations;
}

DrillVerdict judge_drill(const Habit& habit, const RuleSet& rules, int times) {
    // In an unbalanced set a step's odds are only an upper bound, so they cannot show that it was avoided.
    const bool exact_odds = rules.balanced() || habit.pattern.frame == Frame::Throw;
    if (exact_odds && 1 - chance_of_at_least(times + 1, Drill::length, habit.odds) <= drill_significance)
        return DrillVerdict::Avoided;
    const bool above_chance = chance_of_at_least(times, Drill::length, habit.odds) <= drill_significance;
    if (chance_of_such_a_fall(habit.pattern, times) <= fading_significance)
        return above_chance ? DrillVerdict::Weaker : DrillVerdict::Fading;
    return above_chance ? DrillVerdict::Holds : DrillVerdict::Unclear;
}

Drill::Drill(Habit habit, SharedRules rules, Rng& rng) : habit_(std::move(habit)), rules_(std::move(rules)) {
    deal(rng);
}

int Drill::times() const {
    return static_cast<int>(std::ranges::count(answers_, true, &Answer::habitual));
}

std::optional<DrillVerdict> Drill::verdict() const {
    if (std::ssize(answers_) < length) return std::nullopt;
    return judge_drill(habit_, *rules_, times());
}

void Drill::play(Throw thrown, Rng& rng) {
    if (std::ssize(answers_) == length) return;
    answers_.push_back(
        {thrown, move_in(habit_.pattern.frame, *rules_, situation_, thrown) == habit_.pattern.move});
    deal(rng);
}

void Drill::deal(Rng& rng) {
    const std::vector<Exchange> situations = situations_for(habit_, *rules_);
    situation_ = situations[rng.below(static_cast<int>(situations.size()))];
}

}  // namespace sg
