// Mixers: three ways to combine many guesses into odds. Each also tries every guess shifted by one or two
// throws (a "rotation"), which catches a rival who thinks a step ahead.
#pragma once

#include <span>
#include <variant>

#include "core/oracle/programs/guessers.hpp"

namespace sg::prediction {

// There are two panels: one guesses the player's throws, and one the machine's.
inline constexpr std::size_t guess_count = 2 * GuessPanel::guess_count;

// One number per guess. The fixed length lets loops vectorise, which keeps the Oracle under 50 µs a move.
using PerGuess = std::array<float, guess_count>;
// Indexed by throw or by rotation, then by guess.
using GuessTable = std::array<PerGuess, 3>;

// Returns a table with 1 for the throw that each guess predicts. A missing guess gives 1/3 to every throw.
GuessTable named_throws(std::span<const Guess> guesses);

// A weighted average, over the guesses, of how often each rotation of the guess was right.
class RotationBlend {
public:
    Odds odds(const GuessTable& named) const;
    // Returns how much one guess moves the odds towards `thrown`, relative to the other guesses.
    float support(std::size_t index, Guess guess, int thrown) const;

protected:
    RotationBlend(float keep, float pseudo_count) : keep_(keep), pseudo_count_(pseudo_count) {
        weights_.fill(1);
    }

    void count(const GuessTable& came_true);
    Odds hits(std::size_t index) const { return {hits_[0][index], hits_[1][index], hits_[2][index]}; }
    float chance(std::size_t index, int turn) const {
        return (hits_[turn][index] + pseudo_count_) / (total(hits(index)) + 3 * pseudo_count_);
    }
    PerGuess& weights() { return weights_; }

private:
    GuessTable hits_{};  // by rotation
    PerGuess weights_{};
    float keep_;
    float pseudo_count_;  // added to each rotation's count
};

// Weights each guess by the recent winnings of its best rotation. The weight grows roughly exponentially.
class HorizonMixer : public RotationBlend {
public:
    explicit HorizonMixer(float horizon);
    void learn(const GuessTable& named, int thrown);

private:
    float sharpness_;
};

// Weights each guess by its posterior, allowing a small chance each round that the player changed strategy.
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
