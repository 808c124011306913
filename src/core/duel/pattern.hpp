// A countable fact about how a player throws: in this situation they did that, so many times in so many.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/duel/rule_set.hpp"

namespace sg {

// Up is to the throw that beats the last one; down, to the one that it beats.
enum class Step : std::uint8_t { Stay, Up, Down };

inline constexpr std::array all_steps{Step::Stay, Step::Up, Step::Down};

constexpr int index_of(Step step) {
    return static_cast<int>(step);
}
constexpr Step step_between(Throw from, Throw to) {
    return all_steps[(index_of(to) - index_of(from) + 3) % 3];
}

// Under any rules, where up is to any throw that beats the last one.
Step step_under(const RuleSet& rules, Throw from, Throw to);

constexpr std::string_view id_of(Step step) {
    return std::array<std::string_view, 3>{"stay", "up", "down"}[index_of(step)];
}

// What had just happened. Each list is oldest first and ends at the last round; an empty one asks nothing.
struct Cue {
    std::vector<Outcome> outcomes;  // as the player saw them
    std::vector<Step> steps;        // the player's own
    std::vector<Throw> player;
    std::vector<Throw> machine;

    bool operator==(const Cue&) const = default;
};

// What a throw is measured from: nothing, the player's last throw, or the machine's.
enum class Frame : std::uint8_t { Throw, Step, Reply };

struct Pattern {
    Cue cue;
    Frame frame = Frame::Throw;
    int move = 0;  // the index of a Throw, or in the other frames of a Step
    int times = 0;
    int out_of = 0;

    bool operator==(const Pattern&) const = default;
};

// Counts over `rounds`, oldest first, how often the cue came and how often that move followed it.
Pattern count_pattern(std::span<const Exchange> rounds, const Cue& cue, Frame frame, int move);
// Under any rules. The cue may hold no steps.
Pattern count_pattern(std::span<const Exchange> rounds, const Cue& cue, Frame frame, int move,
                      const RuleSet& rules);

}  // namespace sg
