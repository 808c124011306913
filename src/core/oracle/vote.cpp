#include "core/oracle/vote.hpp"

namespace sg::prediction {
namespace {

// A voter's score for a round is a weighted sum of its bet's payoff and its log-likelihood, which is less
// noisy. These two constants are the weights.
constexpr float vote_payoff_worth = 0.3F;
constexpr float vote_nat_worth = 0.5F;
constexpr float vote_least_chance = 0.03F;
constexpr float vote_long_keep = 0.99F;
constexpr float vote_short_keep = 0.9F;
constexpr float vote_short_worth = 0.5F;
// The people model starts ahead, because a new player is probably human.
constexpr float people_head_start = 3.0F;
// Score gaps are capped, so that weights never become denormal floats, which are slow.
constexpr float vote_widest_gap = 30.0F;

}  // namespace

std::array<float, voter_count> Vote::shares() const {
    std::array<float, voter_count> weights{};
    for (std::size_t at = 0; at < voter_count; ++at)
        weights[at] = long_scores_[at] + vote_short_worth * short_scores_[at];
    weights[people_voter] += people_head_start;
    const float best = std::ranges::max(weights);
    float sum = 0;
    for (float& weight : weights) {
        weight = std::exp(-std::min(best - weight, vote_widest_gap));
        sum += weight;
    }
    for (float& weight : weights) weight /= sum;
    return weights;
}

Odds Vote::count(const Ballots& ballots) const {
    const std::array<float, voter_count> weights = shares();
    Odds odds{};
    for (std::size_t at = 0; at < voter_count; ++at)
        for (int thrown = 0; thrown < 3; ++thrown) odds[thrown] += weights[at] * ballots[at][thrown];
    return odds;
}

void Vote::learn(const Ballots& ballots, int thrown) {
    for (std::size_t at = 0; at < voter_count; ++at) {
        const float score = vote_payoff_worth * static_cast<float>(payoff(best_bet(ballots[at]), thrown)) +
                            vote_nat_worth * std::log(ballots[at][thrown] + vote_least_chance);
        long_scores_[at] = long_scores_[at] * vote_long_keep + score;
        short_scores_[at] = short_scores_[at] * vote_short_keep + score;
    }
}

}  // namespace sg::prediction
