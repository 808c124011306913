#include "core/oracle/open_oracle.hpp"

#include <algorithm>
#include <cmath>

#include "core/duel/strategy.hpp"
#include "core/oracle/significance.hpp"

namespace sg {
namespace {

using prediction::CueCounter;
using prediction::CueShape;

constexpr std::array cue_shapes{
    CueShape{.id = "throws"},
    CueShape{.id = "throws", .player = 1},
    CueShape{.id = "echo", .player = 2},
    CueShape{.id = "echo", .player = 3},
    CueShape{.id = "replies", .machine = 1},
    CueShape{.id = "replies", .player = 1, .machine = 1},
    CueShape{.id = "outcomes", .outcomes = 1},
    CueShape{.id = "outcomes", .player = 1, .outcomes = 1},
    CueShape{.id = "outcomes", .machine = 1, .outcomes = 1},
    CueShape{.id = "steps", .frame = Frame::Step},
    CueShape{.id = "outcomes", .frame = Frame::Step, .outcomes = 1},
    CueShape{.id = "outcomes", .frame = Frame::Step, .outcomes = 2},
    CueShape{.id = "replies", .frame = Frame::Reply},
    CueShape{.id = "replies", .frame = Frame::Reply, .outcomes = 1},
};
// Decay factors. Each cue shape is counted twice: with a long memory and with a short one.
constexpr std::array cue_decays{0.99, 0.8};

// The counts quoted in a reason cover this many recent rounds.
constexpr std::size_t cited_rounds = 1000;
// The Oracle picks at random among bets whose expected net wins are this close to the best.
constexpr double edge_tolerance = 0.01;
constexpr double equal_odds_gap = 1e-9;
// The Oracle says that it is guessing if its confidence is below this.
constexpr double least_cited_confidence = 0.05;
constexpr std::size_t most_cited_counters = 4;

std::vector<Leader> top_leaders(const std::map<std::string_view, double>& influences) {
    double sum = 0;
    for (const auto& [id, influence] : influences) sum += influence;
    std::vector<Leader> leaders;
    for (const auto& [id, influence] : influences)
        if (influence > 0) leaders.push_back({id, influence / sum});
    std::ranges::sort(leaders, {}, [](const Leader& leader) { return std::pair{-leader.share, leader.id}; });
    leaders.resize(std::min(leaders.size(), Reading::most_leaders));
    return leaders;
}

}  // namespace

OpenOracle::OpenOracle(SharedRules rules, prediction::Guard guard)
    : rules_(std::move(rules)), payoffs_(*rules_), equilibrium_(equilibrium(*rules_)), guard_(guard) {
    for (const double keep : cue_decays)
        for (const CueShape& shape : cue_shapes) counters_.emplace_back(shape, keep);
    look();
}

void OpenOracle::look() {
    const int size = payoffs_.size();
    // The first CueCounter has no cue. Its odds are the prior for the others.
    counters_.front().look(rounds_, payoffs_, std::vector(size, 1.0 / size));
    for (CueCounter& counter : std::span(counters_).subspan(1))
        counter.look(rounds_, payoffs_, counters_.front().odds());

    const double best_form = std::ranges::max_element(counters_, {}, &CueCounter::form)->form();
    shares_.resize(counters_.size());
    double sum = 0;
    for (std::size_t at = 0; at < counters_.size(); ++at)
        sum += shares_[at] = std::exp(counters_[at].form() - best_form);
    odds_.assign(size, 0);
    for (std::size_t at = 0; at < counters_.size(); ++at) {
        shares_[at] /= sum;
        const std::span<const double> odds = counters_[at].odds();
        for (int index = 0; index < size; ++index) odds_[index] += shares_[at] * odds[index];
    }

    // Throw at random in the first round, because a fixed first throw could be exploited.
    bets_ = equilibrium_;
    if (rounds_.empty()) return;
    std::vector<double> edges(size);
    for (int index = 0; index < size; ++index) edges[index] = edge_of(throw_at(index));
    const double best = std::ranges::max(edges);
    for (int index = 0; index < size; ++index) bets_[index] = edges[index] >= best - edge_tolerance ? 1 : 0;
}

double OpenOracle::edge_of(Throw mine) const {
    double edge = 0;
    for (int index = 0; index < payoffs_.size(); ++index)
        edge += odds_[index] * payoffs_(mine, throw_at(index));
    return edge;
}

float OpenOracle::chance_of_expecting(Throw thrown) const {
    const auto likeliest = [best = std::ranges::max(odds_)](double odds) {
        return odds >= best - equal_odds_gap;
    };
    if (!likeliest(odds_[index_of(thrown)])) return 0;
    return 1 / static_cast<float>(std::ranges::count_if(odds_, likeliest));
}

Throw OpenOracle::choose(Rng& rng) const {
    return throw_at(rng.weighted(mix()));
}

void OpenOracle::observe(Exchange throws) {
    const bool played = bets_[index_of(throws.machine)] > 0;
    const Throw bet =
        played ? throws.machine : throw_at(static_cast<int>(std::ranges::max_element(bets_) - bets_.begin()));
    guard_.observe(payoffs_(bet, throws.player), played);
    for (CueCounter& counter : counters_) counter.learn(throws.player);
    rounds_.push_back(throws);
    if (rounds_.size() > cited_rounds) rounds_.erase(rounds_.begin());
    look();
}

// Returns the likeliest player throw that `chosen` beats. If nothing beats `chosen`, a draw counts too.
Throw OpenOracle::expected_with(Throw chosen) const {
    std::vector<Throw> answered = rules_->throws();
    if (std::ranges::any_of(answered, [&](Throw thrown) { return payoffs_(chosen, thrown) < 0; }))
        std::erase_if(answered, [&](Throw thrown) { return payoffs_(chosen, thrown) <= 0; });
    if (answered.empty()) return chosen;
    return std::ranges::max(answered, {}, [&](Throw thrown) { return odds_[index_of(thrown)]; });
}

std::optional<Reading> OpenOracle::explain(Throw chosen) const {
    Reading reading{.odds = odds_, .expected = expected_with(chosen)};
    if (guard_.is_up()) {
        reading.ground = Ground::Guard;
        return reading;
    }
    const double even = 1.0 / payoffs_.size();
    reading.confidence = std::clamp((odds_[index_of(reading.expected)] - even) / (1 - even), 0.0, 1.0);
    if (bets_[index_of(chosen)] > 0 && reading.confidence >= least_cited_confidence) give_reason(reading);
    return reading;
}

// Takes the reason from the CueCounter that most favoured the expected throw. Skips those whose real counts
// do not support that throw.
void OpenOracle::give_reason(Reading& reading) const {
    reading.ground = Ground::Hunch;
    std::map<std::string_view, double> influence_by_id;
    std::vector<std::pair<double, const CueCounter*>> influences(counters_.size());
    for (std::size_t at = 0; at < counters_.size(); ++at) {
        const double lean = counters_[at].odds()[index_of(reading.expected)] - 1.0 / payoffs_.size();
        influences[at] = {shares_[at] * std::max(lean, 0.0), &counters_[at]};
        influence_by_id[counters_[at].id()] += influences[at].first;
    }
    reading.leaders = top_leaders(influence_by_id);
    std::ranges::sort(influences, {},
                      [](const auto& influence) { return std::pair{-influence.first, influence.second}; });
    for (const auto& [influence, counter] : std::span(influences).first(most_cited_counters)) {
        const std::optional<Pattern> shape = counter->pattern_for(rounds_, reading.expected);
        if (influence <= 0 || !shape) continue;
        const Pattern pattern = count_pattern(rounds_, shape->cue, shape->frame, shape->move, *rules_);
        if (!prediction::beats_chance(pattern, *rules_)) continue;
        reading.ground = Ground::Habit;
        reading.pattern = pattern;
        return;
    }
}

}  // namespace sg
