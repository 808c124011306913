// Perfect play under every law. Costs are worst cases: in coins under a toll, and otherwise in attempts.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/vault/position.hpp"
#include "core/vault/solvers/runner.hpp"

namespace sg {

// The cost when some secret loses the game, however many attempts are allowed.
inline constexpr int unwinnable = 1'000'000'000;

// Returns why no solver can play this law on this range, in English and naming the limit. Empty if one can.
std::optional<std::string> solver_refusal(const Law& law, Range range);

class Solver {
public:
    // Throws std::runtime_error with the `solver_refusal`, if there is one.
    Solver(const Law& law, Range range);

    int par() const { return needs(opening_position(law_, range_)); }
    // Returns what perfect play costs from here, including the hit.
    int needs(const Position& position) const;
    // Like `needs`, but the first guess must be `guess`.
    int needs_with(const Position& position, int guess) const;
    // Like `needs_with`, but the guess misses and `heard` is as in `after_miss`. Returns 0 if no secret fits.
    int needs_after(const Position& position, int guess, Answer heard) const;
    // Returns the guess with the best worst case. Ties go to the most expected bits, then to the lowest.
    int best_guess(const Position& position) const;
    // Returns the information that the guess's answer can be expected to add.
    double expected_bits(const Position& position, int guess) const;
    // Returns the information that `answer` added. `heard` is as in `after_miss`.
    double gained_bits(const Position& position, int guess, Answer answer, Answer heard) const;

private:
    int needs_by_search(const Position& position) const;

    Law law_;
    Range range_;
    std::optional<RunnerTable> runner_;
    std::vector<std::vector<int>> alarm_covers_;  // numbers that can be searched, by trips left and attempts
    // For laws that have no formula: the results of `needs_by_search` so far, with -1 for unknown.
    mutable std::vector<int> searched_;
};

// Returns the share of classic games that halving wins on each attempt, indexed from 1.
std::vector<double> halving_shares(int numbers);

}  // namespace sg
