#include "lab/duel/fit_people.hpp"

#include "core/oracle/oracle.hpp"

namespace sg::lab {
namespace {

using prediction::Odds;
using prediction::people_contexts;
using prediction::PeopleWeights;
using prediction::term_count;
using prediction::terms_per_context;
using TermWeights = std::array<float, term_count>;

// Pseudo-counts, spread evenly over the throws, so that a rare situation gives a weak prior.
constexpr float prior_smoothing = 30.0F;
// Caps one game's weight in a situation, so that no single player dominates a prior.
constexpr float most_visits_per_game = 15.0F;
// Games are split into groups. A game's features use priors from the other groups, as for a new player.
constexpr std::size_t prior_groups = 8;

constexpr int fit_passes = 12;
constexpr float fit_rate = 0.002F;
// Regularisation: pulls each context's weights towards the mean over contexts, and all weights towards 0.
constexpr float pull_to_mean = 0.01F;
constexpr float pull_to_zero = 0.001F;
// Most real matches are short, so early rounds get more weight.
constexpr std::size_t early_rounds = 30;
constexpr float early_importance = 2.0F;
// Limits memory use: an example takes about 2 KB.
constexpr std::size_t most_examples = 250'000;

struct FitExample {
    prediction::Terms terms;
    int thrown = 0;
    float importance = 1;
};

void add_to_prior(std::vector<Odds>& prior, const prediction::Context& context, const RecordedGame& game) {
    std::vector<Odds> counts(prior.size());
    prediction::RecentRounds rounds;
    for (const Exchange throws : game) {
        if (const auto now = context.situation(rounds))
            counts[now->cell][prediction::rotation(now->origin, index_of(throws.player))] += 1;
        rounds.add(throws);
    }
    for (std::size_t cell = 0; cell < prior.size(); ++cell) {
        const float scale = most_visits_per_game / (most_visits_per_game + prediction::total(counts[cell]));
        for (int move = 0; move < 3; ++move) prior[cell][move] += scale * counts[cell][move];
    }
}

PeopleWeights count_priors(std::span<const RecordedGame> games, std::optional<std::size_t> group_left_out) {
    PeopleWeights weights;
    for (std::size_t at = 0; at < people_contexts.size(); ++at) {
        std::vector<Odds>& prior = weights.priors[at];
        prior.assign(people_contexts[at].cells(),
                     {prior_smoothing / 3, prior_smoothing / 3, prior_smoothing / 3});
        for (std::size_t game = 0; game < games.size(); ++game)
            if (game % prior_groups != group_left_out) add_to_prior(prior, people_contexts[at], games[game]);
        for (Odds& cell : prior) cell = prediction::normalised(cell);
    }
    return weights;
}

std::vector<FitExample> gather_examples(std::span<const RecordedGame> games) {
    std::size_t rounds = 0;
    for (const RecordedGame& game : games) rounds += game.size();
    const std::size_t stride = rounds / most_examples + 1;
    std::vector<FitExample> examples;
    examples.reserve(rounds / stride + 1);
    std::size_t seen = 0;
    for (std::size_t group = 0; group < std::min(prior_groups, games.size()); ++group) {
        const PeopleWeights priors = count_priors(games, group);
        for (std::size_t at = group; at < games.size(); at += prior_groups) {
            Oracle reader(priors);
            for (std::size_t round = 0; round < games[at].size(); ++round) {
                const Exchange throws = games[at][round];
                if (seen++ % stride == 0)
                    examples.push_back({reader.terms(), index_of(throws.player),
                                        round < early_rounds ? early_importance : 1});
                reader.observe(throws);
            }
        }
    }
    return examples;
}

void descend(TermWeights& weights, const FitExample& example, float rate) {
    Odds error = prediction::weigh(example.terms, weights);
    error[example.thrown] -= 1;
    std::array<float, terms_per_context> means{};
    for (std::size_t term = 0; term < prediction::context_terms; ++term)
        means[term % terms_per_context] += weights[term] / static_cast<float>(people_contexts.size());
    for (std::size_t term = 0; term < term_count; ++term) {
        const Odds& input = example.terms[term];
        const float slope = error[0] * input[0] + error[1] * input[1] + error[2] * input[2];
        const float mean = term < prediction::context_terms ? means[term % terms_per_context] : 0;
        weights[term] -= rate * (example.importance * slope + pull_to_mean * (weights[term] - mean) +
                                 pull_to_zero * weights[term]);
    }
}

}  // namespace

PeopleWeights fit_people(std::span<const RecordedGame> games) {
    const std::vector<FitExample> examples = gather_examples(games);
    PeopleWeights weights = count_priors(games, std::nullopt);
    Rng rng(0, Stream::SimulatedPlayer);
    const int count = static_cast<int>(examples.size());
    const int steps = fit_passes * count;
    // Stochastic gradient descent on the log loss, with a learning rate that falls linearly to 0.
    for (int step = 0; step < steps; ++step)
        descend(weights.terms, examples[rng.below(count)],
                fit_rate * static_cast<float>(steps - step) / static_cast<float>(steps));
    return weights;
}

}  // namespace sg::lab
