// Three ways to turn many guesses into odds. Each learns how the real throw is rotated from every guess,
// which is what second-guessing is.
#pragma once

#include <span>
#include <variant>

#include "core/oracle/programs/guessers.hpp"

namespace sg::prediction {

// One panel guesses at each side's throws.
inline constexpr std::size_t guess_count = 2 * GuessPanel::guess_count;

// A number for each guess. Loops of a fixed length over these vectorise, which the time limit needs.
using PerGuess = std::array<float, guess_count>;
// By throw or by rotation, then by guess.
using GuessTable = std::array<PerGuess, 3>;

// 1 for the throw that each guess names, and a third for every throw where there is no guess.
GuessTable named_throws(std::span<const Guess> guesses);

// Weighs guesses, each by a number of its own, and blends how often each rotation of them came true.
class RotationBlend {
public:
    Odds odds(const GuessTable& named) const;
    // How far one guess pushes the odds towards a throw, against the other guesses.
    float support(std::size_t index, Guess guess, int thrown) const;

protected:
    RotationBlend(float keep, float doubt) : keep_(keep), doubt_(doubt) { weights_.fill(1); }

    void count(const GuessTable& came_true);
    Odds hits(std::size_t index) const { return {hits_[0][index], hits_[1][index], hits_[2][index]}; }
    float chance(std::size_t index, int turn) const {
        return (hits_[turn][index] + doubt_) / (total(hits(index)) + 3 * doubt_);
    }
    PerGuess& weights() { return weights_; }

private:
    GuessTable hits_{};  // by rotation
    PerGuess weights_{};
    float keep_;
    float doubt_;  // imagined hits for each rotation
};

// Nearly exponential weights on what the best rotation of each guess has won over one horizon.
class HorizonMixer : public RotationBlend {
public:
    explicit HorizonMixer(float horizon);
    void learn(const GuessTable& named, int thrown);

private:
    float sharpness_;
};

// Posterior weights, with a small chance each round that the player has changed.
class BayesMixer : public RotationBlend {
public:
    BayesMixer(float horizon, float change);
    void learn(const GuessTable& named, int thrown);

private:
    float change_;
};

// Online logistic regression, which can add up several weak guesses.
class LogisticMixer {
public:
    LogisticMixer(float horizon, float rate) : keep_(1 - 1 / horizon), rate_(rate) {}

    Odds odds(const GuessTable& named) const;
    float support(std::size_t index, Guess guess, int thrown) const;
    void learn(const GuessTable& named, int thrown);

private:
    GuessTable weights_{};  // by rotation
    float keep_;
    float rate_;
};

using Mixer = std::variant<HorizonMixer, BayesMixer, LogisticMixer>;

}  // namespace sg::prediction
