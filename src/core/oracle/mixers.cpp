#include "core/oracle/mixers.hpp"

namespace sg::prediction {
namespace {

constexpr float horizon_doubt = 1.5F;
constexpr float bayes_doubt = 1.0F;
// Divided by the root of the horizon, since that is how the noise in a score grows.
constexpr float horizon_sharpness = 5.0F;
// A guess this many nats behind the leader is left out, which saves most of the work.
constexpr float hopeless_gap = 7.0F;

// Sums kept by guess and rotation, with a spare row for `no_guess`, are rotated only once at the end.
using RotationSums = std::array<Odds, 4>;

Odds by_throw(const RotationSums& sums) {
    Odds result{};
    for (int guess = 0; guess < 3; ++guess)
        for (int turn = 0; turn < 3; ++turn) result[rotated(guess, turn)] += sums[guess][turn];
    return result;
}

}  // namespace

Odds RotationBlend::odds(Guesses guesses) const {
    RotationSums sums{};
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        const Record& record = records_[index];
        if (record.weight == 0) continue;
        const float scale = record.weight / (total(record.hits) + 3 * doubt_);
        Odds& sum = sums[guesses[index]];
        for (int turn = 0; turn < 3; ++turn) sum[turn] += scale * (record.hits[turn] + doubt_);
    }
    Odds blend = by_throw(sums);
    for (float& share : blend) share += total(sums[no_guess]) / 3;
    return normalised(blend);
}

float RotationBlend::support(std::size_t index, Guess guess, int thrown) const {
    return records_[index].weight * (chance(records_[index], rotation(guess, thrown)) - even_odds[0]);
}

HorizonMixer::HorizonMixer(std::size_t guesses, float horizon)
    : RotationBlend(guesses, 1 - 1 / horizon, horizon_doubt), sharpness_(horizon_sharpness / std::sqrt(horizon)) {}

void HorizonMixer::learn(Guesses guesses, int thrown) {
    const auto winnings = [](const Odds& hits) {
        return std::max(std::max(edge(hits, 0), edge(hits, 1)), edge(hits, 2));
    };
    float best = 0;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        Record& record = records()[index];
        count(record, guesses[index], thrown);
        record.weight = winnings(record.hits);
        best = std::max(best, record.weight);
    }
    for (Record& record : records()) {
        const float gap = sharpness_ * (best - record.weight);
        record.weight = gap < hopeless_gap ? std::exp(-gap) : 0;
    }
}

BayesMixer::BayesMixer(std::size_t guesses, float horizon, float change)
    : RotationBlend(guesses, 1 - 1 / horizon, bayes_doubt), change_(change) {}

void BayesMixer::learn(Guesses guesses, int thrown) {
    float sum = 0;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        Record& record = records()[index];
        const Guess guess = guesses[index];
        record.weight *= guess == no_guess ? even_odds[0] : chance(record, rotation(guess, thrown));
        sum += record.weight;
        count(record, guess, thrown);
    }
    const float kept = (1 - change_) / sum;
    const float shared = change_ / static_cast<float>(guesses.size());
    for (Record& record : records()) record.weight = record.weight * kept + shared;
}

LogisticMixer::LogisticMixer(std::size_t guesses, float horizon, float rate)
    : weights_(guesses), keep_(1 - 1 / horizon), rate_(rate) {}

Odds LogisticMixer::odds(Guesses guesses) const {
    RotationSums sums{};
    for (std::size_t index = 0; index < guesses.size(); ++index)
        for (int turn = 0; turn < 3; ++turn) sums[guesses[index]][turn] += weights_[index][turn];
    return softmax(by_throw(sums));
}

float LogisticMixer::support(std::size_t index, Guess guess, int thrown) const {
    return lean(weights_[index], rotation(guess, thrown));
}

void LogisticMixer::learn(Guesses guesses, int thrown) {
    Odds surprise = odds(guesses);
    surprise[thrown] -= 1;
    RotationSums steps{};
    for (int guess = 0; guess < 3; ++guess)
        for (int turn = 0; turn < 3; ++turn) steps[guess][turn] = rate_ * surprise[rotated(guess, turn)];
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        if (guesses[index] == no_guess) continue;
        for (int turn = 0; turn < 3; ++turn)
            weights_[index][turn] = weights_[index][turn] * keep_ - steps[guesses[index]][turn];
    }
}

}  // namespace sg::prediction
