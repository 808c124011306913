#include "core/duel/tells.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace sg {
namespace {

// The most that a uniform player risks being told of a habit, over their whole history.
constexpr double false_alarm_limit = 0.05;
// The part of that limit which is spent before the first restart.
constexpr double first_start_share = 0.9;
// A window that slides would be a new test at every round. So old rounds are dropped this many at a time.
constexpr int restart_rounds = 500;

// How the limit is divided among the kinds of habit. The shares add up to 1; common habits get more.
constexpr double step_share = 0.36;
constexpr double step_after_outcome_share = 0.27;
constexpr double throw_share = 0.12;
constexpr double throw_after_outcome_share = 0.09;
constexpr double reply_share = 0.09;
constexpr double opening_share = 0.07;

struct Strength {
    double pull;  // 0 is chance, and 1 is always
    double weight;
};
constexpr std::array strengths{Strength{0.1, 0.1}, Strength{0.25, 0.2}, Strength{0.4, 0.3},
                               Strength{0.6, 0.2}, Strength{0.85, 0.2}};

// The shares of all starts add up to 1, because 1/2 + 1/6 + 1/12 + ... does.
double share_of_start(int restarts) {
    return restarts == 0 ? first_start_share : (1 - first_start_share) / restarts / (restarts + 1);
}

// Returns the logarithm of how much likelier the counts are with the habit than by chance.
double evidence_for(const Habit& habit) {
    const int misses = habit.pattern.out_of - habit.pattern.times;
    std::array<double, strengths.size()> terms{};
    for (std::size_t at = 0; at < terms.size(); ++at) {
        const auto [pull, weight] = strengths[at];
        terms[at] = std::log(weight) + habit.pattern.times * std::log(1 - pull + pull / habit.odds) +
                    misses * std::log(1 - pull);
    }
    // Factor out the largest term, because a long history would overflow a double.
    const double largest = std::ranges::max(terms);
    double sum = 0;
    for (const double term : terms) sum += std::exp(term - largest);
    return largest + std::log(sum);
}

// True if the habit could show in this round. `last` is null in the first round.
bool applies_to(const Habit& habit, const Exchange* last, bool opens_match) {
    const std::vector<Outcome>& after = habit.pattern.cue.outcomes;
    if (habit.opening) return opens_match;
    if (last == nullptr) return habit.pattern.frame == Frame::Throw && after.empty();
    return after.empty() || after[0] == last->outcome();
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

TellFinder::TellFinder(const RuleSet& rules, int restarts)
    : rules_(rules), counts_{.openings = std::vector<int>(rules.size())} {
    const auto consider = [&](Frame frame, const Cue& cue, double share, bool opening) {
        const int moves = frame == Frame::Throw ? rules.size() : 3;
        const double needed = -std::log(false_alarm_limit * share_of_start(restarts) * share / moves);
        for (int move = 0; move < moves; ++move) {
            const Pattern pattern{cue, frame, move};
            candidates_.push_back({{pattern, opening, uniform_odds(rules, pattern)}, needed});
        }
    };
    consider(Frame::Throw, {}, throw_share, false);
    consider(Frame::Step, {}, step_share, false);
    consider(Frame::Reply, {}, reply_share, false);
    consider(Frame::Throw, {}, opening_share, true);
    for (const Outcome outcome : all_outcomes) {
        consider(Frame::Throw, {.outcomes = {outcome}}, throw_after_outcome_share / 3, false);
        consider(Frame::Step, {.outcomes = {outcome}}, step_after_outcome_share / 3, false);
    }
}

void TellFinder::add(Exchange throws, bool opens_match) {
    const Exchange* last = counts_.rounds > 0 ? &last_ : nullptr;
    const std::array moves{move_in(Frame::Throw, rules_, last_, throws.player),
                           move_in(Frame::Step, rules_, last_, throws.player),
                           move_in(Frame::Reply, rules_, last_, throws.player)};
    counts_.rounds += 1;
    counts_.openings[index_of(throws.player)] += opens_match ? 1 : 0;
    if (last != nullptr) counts_.steps_after[index_of(last->outcome())][moves[1]] += 1;
    for (auto& [habit, needed] : candidates_) {
        if (!applies_to(habit, last, opens_match)) continue;
        habit.pattern.out_of += 1;
        if (moves[static_cast<std::size_t>(habit.pattern.frame)] != habit.pattern.move) continue;
        habit.pattern.times += 1;
        // Evidence only grows when the move is made, so only then can a habit become proven.
        if (!first_named_round_ && evidence_for(habit) >= needed) first_named_round_ = counts_.rounds;
    }
    last_ = throws;
}

Tells TellFinder::tells() const {
    // Proven habits come first, in order of how well they explain the throws. Hunches follow, nearest to
    // proof first.
    std::vector<std::pair<double, Habit>> ranked;
    ranked.reserve(candidates_.size());
    for (const Candidate& candidate : candidates_) {
        Habit habit = candidate.habit;
        const double evidence = evidence_for(habit);
        habit.proof = evidence / candidate.needed;
        ranked.emplace_back(habit.proven() ? evidence : habit.proof, habit);
    }
    // Ties go to the simpler habit.
    std::ranges::sort(ranked, {}, [](const std::pair<double, Habit>& entry) {
        const Pattern& pattern = entry.second.pattern;
        return std::tuple{-entry.first, pattern.cue.outcomes, entry.second.opening, pattern.frame,
                          pattern.move};
    });
    Tells tells = counts_;
    for (const auto& entry : ranked) {
        const Habit& habit = entry.second;
        if (habit.proof <= 0 || tells.habits.size() + tells.hunches.size() == Tells::most_habits) break;
        const auto restated = [&](const Habit& shown) { return overlap(shown, habit); };
        if (habit.pattern.times < 2 || std::ranges::any_of(tells.habits, restated) ||
            std::ranges::any_of(tells.hunches, restated))
            continue;
        (habit.proven() ? tells.habits : tells.hunches).push_back(habit);
    }
    return tells;
}

Tells find_tells(std::span<const Round> rounds, const RuleSet& rules, int dropped) {
    const int restarts = (dropped + restart_rounds - 1) / restart_rounds;
    const auto skipped = static_cast<std::size_t>(restarts * restart_rounds - dropped);
    TellFinder finder(rules, restarts);
    for (const Round& round : rounds.subspan(std::min(skipped, rounds.size())))
        finder.add(round.throws, round.number == 1);
    return finder.tells();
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
