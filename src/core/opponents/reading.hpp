// What an opponent expected of the player in one round, and why. It is shown only after that round.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/duel/pattern.hpp"

namespace sg {

// The kind of evidence that mattered most.
enum class Ground : std::uint8_t {
    Guess,        // no useful evidence
    Guard,        // the player is predicting the opponent, so it throws at random for a while
    People,       // what most people do after the pattern's cue; the pattern's counts are unused
    Habit,        // this player's own habit, with real counts in the pattern
    Echo,         // the last `length` rounds repeat an earlier sequence, so it expects what followed then
    Rhythm,       // the player's throw depends on their throw `length` rounds earlier
    SecondGuess,  // the player is countering the machine's own patterns
};

struct Leader {
    std::string_view id;  // names a catalogue entry under `predictor`
    double share = 0;     // this predictor's share of the evidence, 0 to 1
};

struct Reading {
    static constexpr std::size_t most_leaders = 3;

    std::vector<double> odds{1.0 / 3, 1.0 / 3, 1.0 / 3};  // probability of each of the player's throws
    Throw expected = Throw::Rock;  // the player's throw that the opponent aimed to beat
    double confidence = 0;         // 0 at even odds, 1 at certainty
    Ground ground = Ground::Guess;
    Pattern pattern;
    int length = 0;
    std::vector<Leader> leaders;  // largest share first

    bool sure() const { return confidence >= 0.2; }
};

}  // namespace sg
