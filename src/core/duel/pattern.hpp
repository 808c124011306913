// A counted fact about a player: "in this situation they made this move, N times out of M".
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/duel/rule_set.hpp"

namespace sg {

// Up switches to the throw that beats the last throw. Down switches to the throw that loses to it.
enum class Step : std::uint8_t { Stay, Up, Down };

inline constexpr std::array all_steps{Step::Stay, Step::Up, Step::Down};

constexpr int index_of(Step step) {
    return static_cast<int>(step);
}
constexpr Step step_between(Throw from, Throw to) {
    return all_steps[(index_of(to) - index_of(from) + 3) % 3];
}

// Returns the step between two throws in any rule set. It is Up whenever `to` beats `from`.
Step step_under(const RuleSet& rules, Throw from, Throw to);

constexpr std::string_view id_of(Step step) {
    return std::array<std::string_view, 3>{"stay", "up", "down"}[index_of(step)];
}

// The situation before a throw. Each list is oldest first and ends at the last round. An empty list matches
// anything.
struct Cue {
    std::vector<Outcome> outcomes;  // from the player's side
    std::vector<Step> steps;        // the player's steps
    std::vector<Throw> player;
    std::vector<Throw> machine;

    bool operator==(const Cue&) const = default;
};

// How a move is described: as the throw itself (Throw), as a step from the player's last throw (Step), or as
// a step from the computer's last throw (Reply).
enum class Frame : std::uint8_t { Throw, Step, Reply };

struct Pattern {
    Cue cue;
    Frame frame = Frame::Throw;
    int move = 0;  // index of a Throw in Frame::Throw, otherwise of a Step
    int times = 0;
    int out_of = 0;

    bool operator==(const Pattern&) const = default;
};

// Returns the move that `thrown` is in this frame, after the round `last`.
int move_in(Frame frame, const RuleSet& rules, Exchange last, Throw thrown);

// Counts how often `cue` occurs in `rounds` (oldest first), and how often `move` follows it.
// `cue.steps` must be empty unless the rules are the classic ones.
Pattern count_pattern(std::span<const Exchange> rounds, const Cue& cue, Frame frame, int move,
                      const RuleSet& rules = *bare_classic_rules());

// Returns the step that beats a rival who expects the step `expected`, in the classic rules. That rival plays
// one step above `expected`, which loses to one step below `expected`.
constexpr Step bait_for(Step expected) {
    return all_steps[(index_of(expected) + 2) % all_steps.size()];
}

}  // namespace sg
