// The coach: recognises the player's guessing style, and rates each guess.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/vault/position.hpp"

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

// Estimates the player's guessing style in a classic game. Ignores attempts that timed out.
StyleReading read_style(std::span<const Attempt> attempts);
// Returns the entropy, in bits, of the guesses' positions in their open ranges. Uses the last few classic
// games, since one has too few guesses. Returns nothing until there are enough guesses to reach 3.5 bits.
std::optional<double> recent_entropy(std::span<const VaultGame> games);

enum class Grade : std::uint8_t { Best, Good, Fair, Loose };

constexpr std::string_view id_of(Grade grade) {
    return std::array{"best", "good", "fair", "loose"}[static_cast<int>(grade)];
}

struct GuessReview {
    Attempt attempt;
    Position position;         // before the guess
    int best_guess = 0;        // the solver's choice
    double expected_bits = 0;  // expected information from this guess
    double best_bits = 0;      // expected information from the best guess
    double gained_bits = 0;    // information really gained; the excess over the expected is luck
    Grade grade = Grade::Loose;
    // These are the solver's costs: at worst, with perfect play, and possibly `unwinnable`.
    int worst_case = 0;       // from this guess to the end
    int best_worst_case = 0;  // the same for the best guess
    int still_needed = 0;     // after this guess and the answer that came with it
    bool keeps_par = false;   // par was still reachable with this guess, wherever the secret was
    int spent_before = 0;
    bool down_to_luck = false;               // it was the last attempt, or some secret would beat any guess
    Answer dearer_answer = Answer::Pending;  // the answer with the higher worst case; Pending under an echo

    bool slip() const { return attempt.slip; }
};

struct Review {
    std::vector<GuessReview> guesses;  // one for each attempt
    double skill = 0;                  // 0 to 1, where 1 is perfect play
    double luck_bits = 0;              // gained minus expected
};

// Rates each guess, using only what the player could know. Works under every law, finished or not.
Review review_of(const VaultView& view);
// True if the game was won and every guess kept par reachable wherever the secret was. A lucky hit with a
// risky guess is not sound.
bool was_sound(const VaultView& view);

}  // namespace sg
