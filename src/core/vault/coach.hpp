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

constexpr std::string_view id_of(Style style) {
    return std::array{"binary", "linear", "random"}[static_cast<int>(style)];
}

struct StyleReading {
    std::array<double, 3> posterior{1.0 / 3, 1.0 / 3, 1.0 / 3};  // by Style
    std::optional<Style> style;                                  // empty while the coach is unsure
    std::optional<double> mean_position;   // mean position of a guess in its open range, 0 to 1
    std::optional<double> step_deviation;  // set from the third guess on
};

// For the classic game only. Attempts that timed out are ignored.
StyleReading read_style(std::span<const Attempt> attempts);
// Entropy, in bits, of the guesses' positions in their open ranges. Pools the last few classic games, since
// one has too few guesses. Returns nothing until there are enough guesses to reach 3.5 bits.
std::optional<double> recent_entropy(std::span<const VaultGame> games);

enum class Grade : std::uint8_t { Best, Good, Fair, Loose };

constexpr std::string_view id_of(Grade grade) {
    return std::array{"best", "good", "fair", "loose"}[static_cast<int>(grade)];
}

struct GuessReview {
    Attempt attempt;
    int best_guess = 0;        // the midpoint, or the solver's choice against a liar
    double expected_bits = 0;  // expected information from this guess
    double best_bits = 0;      // expected information from the best guess
    double gained_bits = 0;    // information really gained; the excess over the expected is luck
    Grade grade = Grade::Loose;
    int still_needed = 0;  // worst-case guesses that perfect play needs after this one
};

struct Review {
    std::vector<GuessReview> guesses;  // one for each attempt
    double skill = 0;                  // expected bits over best bits, 0 to 1
    double luck_bits = 0;              // gained minus expected
};

// Works for any kind of game, finished or not. Uses only what the player could know.
Review review_of(const VaultView& view);

}  // namespace sg
