// A context groups rounds into situations, for example by the last outcome and the last step.
#pragma once

#include <optional>
#include <string>

#include "core/duel/pattern.hpp"
#include "core/oracle/recent_rounds.hpp"

namespace sg::prediction {

// The situation of the next round, and the throw that its moves are relative to.
struct Situation {
    int cell = 0;
    int origin = 0;
};

// Each field is how many recent values of that kind the context looks at.
struct Context {
    Frame frame = Frame::Throw;
    int outcomes = 0;
    int steps = 0;
    int player = 0;
    int machine = 0;
    int replies = 0;  // the player's steps relative to the machine's previous throw
    int machine_steps = 0;

    constexpr int items() const { return outcomes + steps + player + machine + replies + machine_steps; }
    int cells() const;
    // Returns a name such as "step/outcomes1/steps2".
    std::string name() const;

    // Returns the current situation, or nothing until enough rounds have been played.
    std::optional<Situation> situation(const RecentRounds& rounds) const;
    // Returns the current situation as a Cue, if a Cue can express it. Call only when `situation` returns a
    // value.
    std::optional<Cue> cue(const RecentRounds& rounds) const;

    bool operator==(const Context&) const = default;
};

}  // namespace sg::prediction
