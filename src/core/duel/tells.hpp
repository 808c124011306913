// Finds a player's habits, with a test that stays valid however often the player looks. See docs/tells.md.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/duel/match.hpp"
#include "core/duel/pattern.hpp"

namespace sg {

struct Habit {
    Pattern pattern;
    bool opening = false;  // counted over the first throws of matches
    double odds = 0;       // probability that a uniform player makes the move
    double proof = 0;      // the evidence, as a share of what is needed; 1 or more is proven

    bool proven() const { return proof >= 1; }
};

struct Tells {
    static constexpr std::size_t most_habits = 3;

    int rounds = 0;
    std::array<std::array<int, 3>, 3> steps_after{};  // by outcome, then step
    std::vector<int> openings;                        // by throw
    std::vector<Habit> habits;                        // proven, strongest first
    std::vector<Habit> hunches;                       // not proven; they fill the places that `habits` leaves
};

// Weighs the evidence for every habit, a round at a time. `rules` must outlive it.
class TellFinder {
public:
    // `restarts` is how many times the test has dropped its oldest rounds. Each restart needs more evidence.
    explicit TellFinder(const RuleSet& rules = *bare_classic_rules(), int restarts = 0);

    void add(Exchange throws, bool opens_match);
    Tells tells() const;
    // Returns the first round, from 1, after which `tells` named a habit.
    std::optional<int> first_named_round() const { return first_named_round_; }

private:
    struct Candidate {
        Habit habit;
        double needed = 0;  // logarithm of the likelihood ratio that proves it
    };

    const RuleSet& rules_;
    std::vector<Candidate> candidates_;
    Tells counts_;
    Exchange last_;
    std::optional<int> first_named_round_;
};

// Returns the player's habits in `rounds`, which must be oldest first. `dropped` is how many earlier rounds
// no longer fit in the memory that `rounds` came from.
Tells find_tells(std::span<const Round> rounds, const RuleSet& rules = *bare_classic_rules(),
                 int dropped = 0);
std::vector<Exchange> throws_of(std::span<const Round> rounds);
// Returns the probability of at least `times` successes in `out_of` trials, each with probability `odds`.
double chance_of_at_least(int times, int out_of, double odds = 1.0 / 3);

}  // namespace sg
