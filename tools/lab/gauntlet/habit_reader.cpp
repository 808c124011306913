#include "lab/gauntlet/habit_reader.hpp"

#include <numeric>

namespace sg::lab {
namespace {

using gauntlet::Source;

// How a habit chooses among its casts. Simple ones are thought likelier, as a person would think them.
struct Rhythm {
    int casts = 1;
    int held = 1;  // rounds for each cast; 0 to go by the last outcome
    double prior = 0;
};

constexpr auto rhythms = std::to_array<Rhythm>(
    {{1, 1, 0.5}, {2, 1, 0.15}, {3, 1, 0.1}, {4, 1, 0.03}, {2, 2, 0.03}, {3, 2, 0.04}, {3, 0, 0.15}});
constexpr int most_casts = 4;
// By Source. A sign is on show only when it matters.
constexpr std::array source_priors{0.3, 0.3, 0.3, 0.1, 3.0};
// The chance given to a throw that a habit does not explain.
constexpr double slip_of_memory = 0.002;

struct Belief {
    double evidence = 0;  // the chance of what was seen
    ThrowOdds odds{};     // times that

    void add(const Belief& other, double weight) {
        evidence += weight * other.evidence;
        for (int thrown = 0; thrown < 3; ++thrown) odds[thrown] += weight * other.odds[thrown];
    }
};

// `at` is a place in the remembered rounds, or one past them for the coming round.
std::optional<Throw> starting_throw(const Sighting& seen, Source source, int at) {
    if (source == Source::Pet) return Throw::Rock;  // its three steps cover any pet
    if (source == Source::Sign) return at == std::ssize(seen.rounds) ? seen.sign : seen.rounds[at].sign;
    const int from = at - (source == Source::YoursBefore ? 2 : 1);
    if (from < 0) return std::nullopt;
    return source == Source::Own ? seen.rounds[from].throws.machine : seen.rounds[from].throws.player;
}

std::optional<int> cast_due(const Sighting& seen, const Rhythm& rhythm, int at) {
    const int round = seen.played - static_cast<int>(seen.rounds.size()) + at;
    if (rhythm.held > 0) return round / rhythm.held % rhythm.casts;
    if (at > 0) return index_of(seen.rounds[at - 1].outcome);
    return round == 0 ? std::optional(index_of(Outcome::Draw)) : std::nullopt;
}

// Each cast's step is independent of the others', so the sum over all habits is a product over casts.
Belief weigh_family(const Sighting& seen, const Rhythm& rhythm, Source source, int first, int last) {
    std::array<ThrowOdds, most_casts> steps{};
    steps.fill({1.0 / 3, 1.0 / 3, 1.0 / 3});
    Belief belief{1};
    for (int at = first; at < last; ++at) {
        if (seen.rounds[at].feint) continue;
        const std::optional<Throw> start = starting_throw(seen, source, at);
        const std::optional<int> cast = cast_due(seen, rhythm, at);
        if (!start || !cast) {
            belief.evidence /= 3;
            continue;
        }
        for (const Step step : all_steps)
            if (step != step_between(*start, seen.rounds[at].throws.machine))
                steps[*cast][index_of(step)] *= slip_of_memory;
    }
    const auto total = [](const ThrowOdds& odds) { return odds[0] + odds[1] + odds[2]; };
    for (const ThrowOdds& odds : steps) belief.evidence *= total(odds);

    const int now = static_cast<int>(seen.rounds.size());
    const std::optional<Throw> start = starting_throw(seen, source, now);
    const ThrowOdds& due = steps[cast_due(seen, rhythm, now).value_or(0)];
    belief.odds.fill(belief.evidence / 3);
    for (int step = 0; start && step < 3; ++step)
        belief.odds[index_of(shifted(*start, step))] = belief.evidence * due[step] / total(due);
    return belief;
}

Belief weigh_habits(const Sighting& seen, int first, int last) {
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

ThrowOdds read_habit(const Sighting& seen) {
    const int now = static_cast<int>(seen.rounds.size());
    Belief belief = weigh_habits(seen, 0, now);
    if (seen.before_wound > 0)
        belief.add(weigh_habits(seen, seen.before_wound, now),
                   weigh_habits(seen, 0, seen.before_wound).evidence);
    for (double& chance : belief.odds) chance /= belief.evidence;
    return belief.odds;
}

}  // namespace sg::lab
