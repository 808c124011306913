// What an opponent expected of the player in one round, and why. It is shown only after that round.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/duel/pattern.hpp"

namespace sg {

// The kind of evidence that mattered most.
enum class Ground : std::uint8_t {
    Guess,   // it threw at random, or nearly so
    Guard,   // its bets kept losing, so it throws at random for a while
    Hunch,   // it expected a throw, but has no count that is better than chance
    People,  // what people do most after the pattern's cue; the pattern's counts are unused
    // In the rest, the pattern holds real counts of this player's earlier rounds.
    Habit,   // what the player did after the pattern's cue
    Echo,    // the same, where the cue is both sides' throws in the last `length` rounds
    Rhythm,  // the player's step from one throw of their own, `length` rounds earlier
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

    bool expects() const { return ground != Ground::Guess && ground != Ground::Guard; }
    bool sure() const { return confidence >= 0.2; }
};

}  // namespace sg
