// A way of sorting moments into situations, such as "by the last outcome and step".
#pragma once

#include <optional>
#include <string>

#include "core/duel/pattern.hpp"
#include "core/oracle/recent_rounds.hpp"

namespace sg::prediction {

// Which situation the coming round is in, and the throw that its moves are measured from.
struct Situation {
    int cell = 0;
    int origin = 0;
};

// Each number is how many of the latest of that kind it looks at.
struct Context {
    Frame frame = Frame::Throw;
    int outcomes = 0;
    int steps = 0;
    int player = 0;
    int machine = 0;
    int replies = 0;  // the player's steps from the machine's throw before
    int machine_steps = 0;

    constexpr int items() const { return outcomes + steps + player + machine + replies + machine_steps; }
    int cells() const;
    // Such as "step/outcomes1/steps2".
    std::string name() const;

    // None until enough rounds have been played.
    std::optional<Situation> situation(const RecentRounds& rounds) const;
    // The present situation, if a Cue can say it. There must be one.
    std::optional<Cue> cue(const RecentRounds& rounds) const;

    bool operator==(const Context&) const = default;
};

}  // namespace sg::prediction
