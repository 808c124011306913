// The coach: which style a player's guesses look like, and how much each guess was worth.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/vault/view.hpp"

namespace sg {

enum class Style : std::uint8_t { Binary, Linear, Random };

inline constexpr std::array all_styles{Style::Binary, Style::Linear, Style::Random};

// binary, linear, random.
std::string_view id_of(Style style);

struct StyleReading {
    std::array<double, 3> posterior{1.0 / 3, 1.0 / 3, 1.0 / 3};  // by Style
    std::optional<Style> style;                                  // none while it is not sure
    std::optional<double> mean_position;   // of the guesses in their open ranges, 0 to 1
    std::optional<double> step_deviation;  // from three guesses on
};

// For the classic game. Attempts that timed out say nothing.
StyleReading read_style(std::span<const Attempt> attempts);
// In bits, of where the guesses of the last few classic games fell in their open ranges: one game has too
// few. None until there are enough guesses for 3.5 bits to be within reach.
std::optional<double> recent_entropy(std::span<const VaultGame> games);

enum class Grade : std::uint8_t { Best, Good, Fair, Loose };

// best, good, fair, loose.
std::string_view id_of(Grade grade);

struct GuessReview {
    Attempt attempt;
    int best_guess = 0;        // by halving, or against a liar by the solver
    double expected_bits = 0;  // that this guess could be expected to give
    double best_bits = 0;      // that the best one could
    double gained_bits = 0;    // that it gave; the excess over the expected is luck
    Grade grade = Grade::Loose;
    int still_needed = 0;  // guesses that perfect play needs at worst, after this one
};

struct Review {
    std::vector<GuessReview> guesses;  // one for each attempt
    double skill = 0;                  // expected bits over best bits, 0 to 1
    double luck_bits = 0;              // gained minus expected
};

// For any kind of game, finished or not. It uses nothing that the player could not know.
Review review_of(const VaultView& view);

}  // namespace sg
