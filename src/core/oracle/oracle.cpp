#include "core/oracle/oracle.hpp"

namespace sg {
namespace {

// The Oracle picks at random among bets whose expected net wins are this close to the best, so that no fixed
// sequence beats it.
constexpr float equal_edge = 0.01F;
// If the best bet's expected net wins are below this, the Oracle says that it is guessing.
constexpr float negligible_edge = 0.03F;

}  // namespace

Oracle::Oracle(const prediction::PeopleWeights& weights, prediction::Guard guard)
    : weights_(&weights), people_(weights), guard_(guard) {
    look();
}

void Oracle::look() {
    people_.look(programs_.rounds(), programs_.odds());
    std::ranges::copy(programs_.odds(), ballots_.begin());
    ballots_[prediction::people_voter] = people_.odds();
    // Use equal odds in the first round: studies disagree on people's first throws, and a fixed throw could
    // be exploited.
    odds_ = programs_.rounds().size() == 0 ? prediction::even_odds : vote_.count(ballots_);
}

bool Oracle::favours(int expected) const {
    return prediction::edge(odds_, expected) >=
           prediction::edge(odds_, prediction::best_bet(odds_)) - equal_edge;
}

Throw Oracle::choose(Rng& rng) const {
    std::array<int, 3> bets{};
    for (int expected = 0; expected < 3; ++expected)
        bets[expected] = guard_.is_up() || favours(expected) ? 1 : 0;
    return counter_to(all_throws[rng.weighted(bets)]);
}

bool Oracle::is_sure(int right_calls) const {
    return right_calls >= prediction::right_calls_to_raise && !guard_.is_up() &&
           prediction::edge(odds_, prediction::best_bet(odds_)) >= negligible_edge + equal_edge;
}

float Oracle::chance_of_expecting(Throw thrown) const {
    if (guard_.is_up()) return prediction::even_odds[0];
    if (!favours(index_of(thrown))) return 0;
    return 1 / static_cast<float>(
                   std::ranges::count_if(all_throws, [&](Throw bet) { return favours(index_of(bet)); }));
}

void Oracle::observe(Exchange throws) {
    const int thrown = index_of(throws.player);
    const int countered = index_of(shifted(throws.machine, -1));
    const bool played = favours(countered);
    guard_.observe(prediction::payoff(played ? countered : prediction::best_bet(odds_), thrown), played);
    vote_.learn(ballots_, thrown);
    people_.learn(thrown);
    programs_.observe(throws);
    look();
}

std::vector<prediction::Evidence> Oracle::evidence_for(int expected) const {
    std::array<float, prediction::voter_count> pull = vote_.shares();
    for (std::size_t at = 0; at < pull.size(); ++at)
        pull[at] *= std::max(prediction::edge(ballots_[at], expected), 0.0F);

    std::vector<prediction::Evidence> evidence;
    auto mixer_pull = people_.give_evidence(expected, pull[prediction::people_voter], evidence);
    for (std::size_t at = 0; at < mixer_pull.size(); ++at) mixer_pull[at] += pull[at];
    programs_.give_evidence(expected, mixer_pull, evidence);
    return evidence;
}

std::optional<Reading> Oracle::explain(Throw chosen) const {
    Reading reading{.expected = shifted(chosen, -1)};
    const double sum = static_cast<double>(odds_[0]) + odds_[1] + odds_[2];
    reading.odds = {odds_[0] / sum, odds_[1] / sum, odds_[2] / sum};
    if (guard_.is_up()) {
        reading.ground = Ground::Guard;
        return reading;
    }
    const int expected = index_of(reading.expected);
    reading.confidence = std::clamp((3 * reading.odds[expected] - 1) / 2, 0.0, 1.0);
    if (programs_.rounds().size() == 0) return reading;

    const std::vector<prediction::Evidence> evidence = evidence_for(expected);
    reading.leaders = prediction::leaders_of(evidence);
    if (favours(expected) && prediction::edge(odds_, expected) >= negligible_edge)
        prediction::give_reason(reading, evidence, programs_.rounds(), *weights_);
    return reading;
}

}  // namespace sg
