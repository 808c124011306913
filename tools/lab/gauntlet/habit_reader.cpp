#include "lab/gauntlet/habit_reader.hpp"

#include <numeric>

namespace sg::lab {
namespace {

using gauntlet::Source;

// How a habit picks its rule for a round. Simple rhythms have a higher prior, as they would for a person.
struct Rhythm {
    int rules = 1;
    int rounds_per_rule = 1;  // rounds that each rule lasts; 0 if the last outcome picks the rule
    double prior = 0;
};

constexpr auto rhythms = std::to_array<Rhythm>(
    {{1, 1, 0.5}, {2, 1, 0.15}, {3, 1, 0.1}, {4, 1, 0.03}, {2, 2, 0.03}, {3, 2, 0.04}, {3, 0, 0.15}});
constexpr int most_rules = 4;
// Indexed by Source. The sign's prior is high because only enemies that use a sign show one.
constexpr std::array source_priors{0.3, 0.3, 0.3, 0.1, 3.0};
// The likelihood of a throw that contradicts a habit. Above zero, so that one surprise does not rule it out.
constexpr double mismatch_likelihood = 0.002;

struct Belief {
    double evidence = 0;  // the probability of the observed throws
    ThrowOdds odds{};     // of the next throw, multiplied by `evidence`

    void add(const Belief& other, double weight) {
        evidence += weight * other.evidence;
        for (int thrown = 0; thrown < 3; ++thrown) odds[thrown] += weight * other.odds[thrown];
    }
};

// The throw that a rule starts from. `at` indexes the remembered rounds; one past the end is the next round.
std::optional<Throw> starting_throw(const ObservedFight& seen, Source source, int at) {
    if (source == Source::Pet) return Throw::Rock;  // any favourite throw is 0, 1 or 2 steps from rock
    if (source == Source::Sign) return at == std::ssize(seen.rounds) ? seen.sign : seen.rounds[at].sign;
    const int from = at - (source == Source::YoursBefore ? 2 : 1);
    if (from < 0) return std::nullopt;
    return source == Source::Own ? seen.rounds[from].throws.machine : seen.rounds[from].throws.player;
}

std::optional<int> rule_due(const ObservedFight& seen, const Rhythm& rhythm, int at) {
    const int round = seen.played - static_cast<int>(seen.rounds.size()) + at;
    if (rhythm.rounds_per_rule > 0) return round / rhythm.rounds_per_rule % rhythm.rules;
    if (at > 0) return index_of(seen.rounds[at - 1].outcome);
    return round == 0 ? std::optional(index_of(Outcome::Draw)) : std::nullopt;
}

// The rules' steps are independent, so the sum over all habits factors into a product over rules.
Belief weigh_family(const ObservedFight& seen, const Rhythm& rhythm, Source source, int first, int last) {
    std::array<ThrowOdds, most_rules> steps{};
    steps.fill({1.0 / 3, 1.0 / 3, 1.0 / 3});
    Belief belief{1};
    for (int at = first; at < last; ++at) {
        if (seen.rounds[at].feint) continue;
        const std::optional<Throw> start = starting_throw(seen, source, at);
        const std::optional<int> rule = rule_due(seen, rhythm, at);
        if (!start || !rule) {
            belief.evidence /= 3;
            continue;
        }
        for (const Step step : all_steps)
            if (step != step_between(*start, seen.rounds[at].throws.machine))
                steps[*rule][index_of(step)] *= mismatch_likelihood;
    }
    const auto total = [](const ThrowOdds& odds) { return odds[0] + odds[1] + odds[2]; };
    for (const ThrowOdds& odds : steps) belief.evidence *= total(odds);

    const int now = static_cast<int>(seen.rounds.size());
    const std::optional<Throw> start = starting_throw(seen, source, now);
    const ThrowOdds& due = steps[rule_due(seen, rhythm, now).value_or(0)];
    belief.odds.fill(belief.evidence / 3);
    for (int step = 0; start && step < 3; ++step)
        belief.odds[index_of(shifted(*start, step))] = belief.evidence * due[step] / total(due);
    return belief;
}

Belief weigh_habits(const ObservedFight& seen, int first, int last) {
    const std::span priors = std::span(source_priors).first(source_priors.size() - (seen.sign ? 0 : 1));
    const double total = std::accumulate(priors.begin(), priors.end(), 0.0);
    Belief belief;
    for (const Rhythm& rhythm : rhythms)
        for (std::size_t source = 0; source < priors.size(); ++source)
            belief.add(weigh_family(seen, rhythm, static_cast<Source>(source), first, last),
                       rhythm.prior * priors[source] / total);
    return belief;
}

}  // namespace

ThrowOdds read_habit(const ObservedFight& seen) {
    const int now = static_cast<int>(seen.rounds.size());
    Belief belief = weigh_habits(seen, 0, now);
    if (seen.before_wound > 0)
        belief.add(weigh_habits(seen, seen.before_wound, now),
                   weigh_habits(seen, 0, seen.before_wound).evidence);
    for (double& chance : belief.odds) chance /= belief.evidence;
    return belief.odds;
}

}  // namespace sg::lab
