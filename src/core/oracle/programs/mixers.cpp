#include "core/oracle/programs/mixers.hpp"

namespace sg::prediction {
namespace {

constexpr float horizon_doubt = 1.5F;
constexpr float bayes_doubt = 1.0F;
// Divided by the square root of the horizon, because the noise in a score grows at that rate.
constexpr float horizon_sharpness = 5.0F;

// Adds up the numbers in four partial sums, because the compiler may not reorder a single float sum to
// vectorise it.
float sum_of(const PerGuess& numbers) {
    static_assert(guess_count % 4 == 0);
    std::array<float, 4> sums{};
    for (std::size_t at = 0; at < guess_count; at += 4)
        for (std::size_t lane = 0; lane < 4; ++lane) sums[lane] += numbers[at + lane];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

// Returns a fast approximation of exp(-gap).
float approx_exp_decay(float gap) {
    const float root = 1 / (1 + gap / 16);
    const float fourth = (root * root) * (root * root);
    const float eighth = fourth * fourth + smallest_count;
    return eighth * eighth;
}

// Returns, for each rotation and guess, whether the rotated guess equals `thrown`.
GuessTable rotations_to(const GuessTable& named, int thrown) {
    return {named[thrown], named[rotation(1, thrown)], named[rotation(2, thrown)]};
}

// Converts amounts indexed by rotation into totals indexed by throw.
Odds by_throw(const GuessTable& named, const GuessTable& amounts) {
    Odds sums{};
    for (int thrown = 0; thrown < 3; ++thrown) {
        const PerGuess& same = named[thrown];
        const PerGuess& below = named[rotation(1, thrown)];
        const PerGuess& above = named[rotation(2, thrown)];
        PerGuess parts;
        for (std::size_t at = 0; at < guess_count; ++at)
            parts[at] = same[at] * amounts[0][at] + below[at] * amounts[1][at] + above[at] * amounts[2][at];
        sums[thrown] = sum_of(parts);
    }
    return sums;
}

}  // namespace

GuessTable named_throws(std::span<const Guess> guesses) {
    constexpr std::array<Odds, 4> shares{Odds{1, 0, 0}, Odds{0, 1, 0}, Odds{0, 0, 1}, even_odds};
    GuessTable named;
    for (int thrown = 0; thrown < 3; ++thrown)
        for (std::size_t at = 0; at < guess_count; ++at) named[thrown][at] = shares[guesses[at]][thrown];
    return named;
}

Odds RotationBlend::odds(const GuessTable& named) const {
    GuessTable amounts;
    for (std::size_t at = 0; at < guess_count; ++at) {
        const float scale = weights_[at] / (total(hits(at)) + 3 * pseudo_count_);
        amounts[0][at] = scale * (hits_[0][at] + pseudo_count_);
        amounts[1][at] = scale * (hits_[1][at] + pseudo_count_);
        amounts[2][at] = scale * (hits_[2][at] + pseudo_count_);
    }
    return normalised(by_throw(named, amounts));
}

float RotationBlend::support(std::size_t index, Guess guess, int thrown) const {
    return weights_[index] * (chance(index, rotation(guess, thrown)) - even_odds[0]);
}

void RotationBlend::count(const GuessTable& came_true) {
    const float keep = keep_;
    for (int turn = 0; turn < 3; ++turn) {
        // Copy, so that it cannot alias the counts and the loop can vectorise.
        const PerGuess fresh = came_true[turn];
        for (std::size_t at = 0; at < guess_count; ++at)
            hits_[turn][at] = hits_[turn][at] * keep + fresh[at] + smallest_count;
    }
}

HorizonMixer::HorizonMixer(float horizon)
    : RotationBlend(1 - 1 / horizon, horizon_doubt), sharpness_(horizon_sharpness / std::sqrt(horizon)) {}

void HorizonMixer::learn(const GuessTable& named, int thrown) {
    count(rotations_to(named, thrown));
    PerGuess winnings;
    for (std::size_t at = 0; at < guess_count; ++at) {
        const Odds record = hits(at);
        // std::max over an initializer list would stop the loop from vectorising.
        const float better = std::max(edge(record, 0), edge(record, 1));
        winnings[at] = std::max(better, edge(record, 2));
    }
    const float best = std::ranges::max(winnings);
    const float sharpness = sharpness_;
    for (std::size_t at = 0; at < guess_count; ++at)
        weights()[at] = approx_exp_decay(sharpness * (best - winnings[at]));
}

BayesMixer::BayesMixer(float horizon, float change)
    : RotationBlend(1 - 1 / horizon, bayes_doubt), change_(change) {}

void BayesMixer::learn(const GuessTable& named, int thrown) {
    const GuessTable came_true = rotations_to(named, thrown);
    for (std::size_t at = 0; at < guess_count; ++at)
        weights()[at] *= came_true[0][at] * chance(at, 0) + came_true[1][at] * chance(at, 1) +
                         came_true[2][at] * chance(at, 2);
    count(came_true);
    const float kept = (1 - change_) / sum_of(weights());
    const float shared = change_ / static_cast<float>(guess_count);
    for (float& weight : weights()) weight = weight * kept + shared;
}

Odds LogisticMixer::odds(const GuessTable& named) const {
    return softmax(by_throw(named, weights_));
}

float LogisticMixer::support(std::size_t index, Guess guess, int thrown) const {
    return lean({weights_[0][index], weights_[1][index], weights_[2][index]}, rotation(guess, thrown));
}

void LogisticMixer::learn(const GuessTable& named, int thrown) {
    Odds surprise = odds(named);
    surprise[thrown] -= 1;
    const float keep = keep_;
    for (int turn = 0; turn < 3; ++turn) {
        const Odds steps{rate_ * surprise[turn], rate_ * surprise[rotated(1, turn)],
                         rate_ * surprise[rotated(2, turn)]};
        PerGuess moved;
        for (std::size_t at = 0; at < guess_count; ++at)
            moved[at] = weights_[turn][at] * keep + smallest_count -
                        (named[0][at] * steps[0] + named[1][at] * steps[1] + named[2][at] * steps[2]);
        weights_[turn] = moved;
    }
}

}  // namespace sg::prediction
