// Three ways to turn many guesses into odds. Each learns how the real throw is rotated from every guess,
// which is what second-guessing is.
#pragma once

#include <span>
#include <variant>
#include <vector>

#include "core/oracle/guessers.hpp"

namespace sg::prediction {

using Guesses = std::span<const Guess>;

// Weighs guesses, each by a number of its own, and blends how often each rotation of them came true.
class RotationBlend {
public:
    Odds odds(Guesses guesses) const;
    // How far one guess pushes the odds towards a throw, against the other guesses.
    float support(std::size_t index, Guess guess, int thrown) const;

protected:
    struct Record {
        Odds hits{};  // by rotation
        float weight = 1;
    };

    RotationBlend(std::size_t guesses, float keep, float doubt) : records_(guesses), keep_(keep), doubt_(doubt) {}

    std::span<Record> records() { return records_; }
    void count(Record& record, Guess guess, int thrown) const {
// A round without a guess is a third of a hit for each rotation, so that old luck still fades.
if (guess != no_guess) tally(record.hits, rotation(guess, thrown), keep_);
else for (float& hits : record.hits) hits = hits * keep_ + even_odds[0];
}
    float chance(const Record& record, int turn) const {
        return (record.hits[turn] + doubt_) / (total(record.hits) + 3 * doubt_);
    }

private:
    std::vector<Record> records_;
    float keep_;
    float doubt_;  // imagined hits for each rotation
};

// Exponential weights on what the best rotation of each guess has won over one horizon.
class HorizonMixer : public RotationBlend {
public:
    HorizonMixer(std::size_t guesses, float horizon);
    void learn(Guesses guesses, int thrown);

private:
    float sharpness_;
};

// Posterior weights, with a small chance each round that the player has changed.
class BayesMixer : public RotationBlend {
public:
    BayesMixer(std::size_t guesses, float horizon, float change);
    void learn(Guesses guesses, int thrown);

private:
    float change_;
};

// Online logistic regression, which can add up several weak guesses.
class LogisticMixer {
public:
    LogisticMixer(std::size_t guesses, float horizon, float rate);

    Odds odds(Guesses guesses) const;
    float support(std::size_t index, Guess guess, int thrown) const;
    void learn(Guesses guesses, int thrown);

private:
    std::vector<Odds> weights_;  // by rotation
    float keep_;
    float rate_;
};

using Mixer = std::variant<HorizonMixer, BayesMixer, LogisticMixer>;

}  // namespace sg::prediction
