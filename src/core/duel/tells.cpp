#include "core/duel/tells.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace sg {
namespace {

// P-value thresholds for reporting a habit. Together they give a 5% chance of reporting any habit for a
// random player. The nine "step after an outcome" habits use the generous threshold, because people really
// have them and each applies in only a third of the rounds.
constexpr double strict_chance = 0.0001;
constexpr double generous_chance = 0.0072;
// The generous threshold applies only from this many rounds, which is enough to detect a 60% habit. It
// tightens again after `generous_until` rounds, because repeated checks cause false alarms.
constexpr int generous_from = 125;
constexpr int generous_until = 160;

double threshold_for(const Habit& habit, int rounds) {
    const bool step_after_outcome = habit.pattern.frame == Frame::Step && !habit.pattern.cue.outcomes.empty();
    if (!step_after_outcome || rounds < generous_from) return strict_chance;
    return std::max(strict_chance,
                    generous_chance * std::pow(std::min(1.0, 1.0 * generous_until / rounds), 4));
}

// Returns the probability that a random player makes this move. In an unbalanced set it depends on the
// previous throw; use the maximum, so that we never overstate a habit.
double uniform_odds(const RuleSet& rules, const Pattern& pattern) {
    std::ptrdiff_t ways = 1;
    if (pattern.frame != Frame::Throw) {
        for (const Throw from : rules.throws())
            ways = std::max(ways, std::ranges::count(rules.throws(), all_steps[pattern.move],
                                                     [&](Throw to) { return step_under(rules, from, to); }));
    }
    return static_cast<double>(ways) / rules.size();
}

std::vector<Habit> candidate_habits(std::span<const Exchange> throws, const std::vector<int>& openings,
                                    const RuleSet& rules) {
    std::vector<Habit> habits;
    const auto consider = [&](Frame frame, int move) {
        habits.push_back({count_pattern(throws, {}, frame, move, rules)});
        if (frame == Frame::Reply) return;
        for (const Outcome outcome : all_outcomes)
            habits.push_back({count_pattern(throws, {.outcomes = {outcome}}, frame, move, rules)});
    };
    const int matches = std::accumulate(openings.begin(), openings.end(), 0);
    for (int move = 0; move < rules.size(); ++move) {
        consider(Frame::Throw, move);
        habits.push_back({{.move = move, .times = openings[move], .out_of = matches}, true});
    }
    for (const Step step : all_steps)
        for (const Frame frame : {Frame::Step, Frame::Reply}) consider(frame, index_of(step));
    for (Habit& habit : habits)
        habit.chance =
            chance_of_at_least(habit.pattern.times, habit.pattern.out_of, uniform_odds(rules, habit.pattern));
    return habits;
}

// Returns the pattern's move as a step from the player's own last throw, given the last `outcome`. With more
// than three gestures, this is only one of the possible steps.
int step_implied(const Pattern& pattern, Outcome outcome) {
    constexpr std::array machine_ahead_by{2, 1, 0};
    return pattern.frame == Frame::Step ? pattern.move
                                        : (pattern.move + machine_ahead_by[index_of(outcome)]) % 3;
}

// True if two habits count the same throws, so that reporting both would say one thing twice.
bool overlap(const Habit& one, const Habit& other) {
    const Pattern& a = one.pattern;
    const Pattern& b = other.pattern;
    if ((a.frame == Frame::Throw) != (b.frame == Frame::Throw)) return false;
    return std::ranges::any_of(all_outcomes, [&](Outcome outcome) {
        const auto applies = [&](const Pattern& each) {
            return each.cue.outcomes.empty() || each.cue.outcomes[0] == outcome;
        };
        if (!applies(a) || !applies(b)) return false;
        return a.frame == Frame::Throw ? a.move == b.move
                                       : step_implied(a, outcome) == step_implied(b, outcome);
    });
}

}  // namespace

Tells find_tells(std::span<const Round> rounds, const RuleSet& rules) {
    const std::vector<Exchange> throws = throws_of(rounds);
    Tells tells{.rounds = static_cast<int>(rounds.size()), .openings = std::vector<int>(rules.size())};
    for (const Round& round : rounds)
        tells.openings[index_of(round.throws.player)] += round.number == 1 ? 1 : 0;
    for (std::size_t at = 1; at < throws.size(); ++at)
        tells.steps_after[index_of(throws[at - 1].outcome())]
                         [index_of(step_under(rules, throws[at - 1].player, throws[at].player))] += 1;

    std::vector<Habit> candidates = candidate_habits(throws, tells.openings, rules);
    // Ties go to the simpler habit.
    std::ranges::sort(candidates, {}, [](const Habit& habit) {
        const Pattern& pattern = habit.pattern;
        return std::tie(habit.chance, pattern.cue.outcomes, habit.opening, pattern.frame, pattern.move);
    });
    for (const Habit& habit : candidates) {
        const bool said =
            std::ranges::any_of(tells.habits, [&](const Habit& named) { return overlap(named, habit); });
        if (habit.chance <= threshold_for(habit, tells.rounds) && !said &&
            tells.habits.size() < Tells::most_habits)
            tells.habits.push_back(habit);
    }
    return tells;
}

std::vector<Exchange> throws_of(std::span<const Round> rounds) {
    std::vector<Exchange> throws(rounds.size());
    std::ranges::transform(rounds, throws.begin(), &Round::throws);
    return throws;
}

double chance_of_at_least(int times, int out_of, double odds) {
    // Compute each binomial term from the previous one. Use logarithms, because the first term underflows a
    // double.
    double log_term = out_of * std::log(odds);
    double sum = 0;
    for (int count = out_of; count >= times; --count) {
        sum += std::exp(log_term);
        if (count > 0) log_term += std::log((1 - odds) / odds * count / (out_of - count + 1));
    }
    return sum;
}

}  // namespace sg
