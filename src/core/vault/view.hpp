// The public state of a game of Vault. It includes the secret only once the game is over.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/vault/game.hpp"

namespace sg {

// The safe's answer to a guess. Higher means that the secret is higher. Pending is a miss whose "higher" or
// "lower" has not arrived yet.
enum class Answer : std::uint8_t { Higher, Lower, Hit, TimedOut, Pending };
enum class VaultStatus : std::uint8_t { Playing, Won, Lost, Abandoned };

constexpr std::string_view id_of(Answer answer) {
    return std::array{"higher", "lower", "hit", "timed_out", "pending"}[static_cast<int>(answer)];
}
constexpr std::string_view id_of(VaultStatus status) {
    return std::array{"playing", "won", "lost", "abandoned"}[static_cast<int>(status)];
}

struct Attempt {
    int guess = 0;  // 0 if time ran out
    Answer answer = Answer::TimedOut;
    Range open;               // the numbers that were still possible before this guess
    std::optional<int> heat;  // 0 to 10; set once the Heat clue is open
    bool lie = false;         // set only once the game is over
    bool slip = false;  // it could have cost more than what was left of par, and another guess was surer

    bool operator==(const Attempt&) const = default;
};

enum class ClueState : std::uint8_t { NotYet, Sealed, Open, Gone };

// A clue's content. It is fixed when the clue is opened, except that Heat follows the last guess.
struct ClueView {
    ClueState state = ClueState::NotYet;
    // The meaning depends on the clue. Heat: 0 to 10. Parity: the digit count. DigitSum: the sum. Prime: the
    // distance from the secret to the nearest prime in the open range, or -1 if there is none.
    int value = 0;
    bool even = false;  // Parity only

    bool operator==(const ClueView&) const = default;
};

// A range of numbers that is still possible, and how many lies that would imply.
struct Stretch {
    Range range;
    int lies = 0;

    bool operator==(const Stretch&) const = default;
};

struct VaultView {
    VaultTerms terms;
    VaultStatus status = VaultStatus::Playing;
    int par = 0;    // in coins under a toll, and otherwise in attempts
    int spent = 0;  // in the same unit as par
    int slips = 0;  // how many of the attempts
    std::vector<Attempt> attempts;
    // `possible` and `open` say where the secret can be now, so they move with a secret that flees.
    std::vector<Stretch> possible;  // ascending; one stretch in the classic game
    Range open;                     // the "open range": from the lowest possible number to the highest
    int possible_count = 0;

    // Each is set only under its own law.
    std::optional<int> trips_left;     // the game is lost at 0
    std::optional<int> coins_left;     // the game is lost by a miss that costs more
    std::optional<int> pending_guess;  // the miss whose answer arrives with the next guess

    std::optional<int> suggestion;  // the midpoint: free on Easy, and elsewhere once its clue is open
    // Free hints, which appear after a set number of attempts.
    std::vector<int> primes;  // primes in the open range, while they are highlighted
    bool heat_map_due = false;
    std::array<ClueView, all_clues.size()> clues;  // by Clue

    int stars = 0;              // stars for a correct next guess; after the game, the stars earned
    std::optional<int> secret;  // where it was when the game ended

    bool over() const { return status != VaultStatus::Playing; }
    // Does not apply under a toll, which has `coins_left` instead.
    int attempts_left() const { return terms.attempts_allowed() - static_cast<int>(attempts.size()); }
    const ClueView& clue(Clue which) const { return clues[static_cast<int>(which)]; }
};

enum class Warmth : std::uint8_t { Cold, Warm, Hot };

// Maps heat to one of three colour bands: blue, orange or red.
inline Warmth warmth_of(int heat) {
    if (heat < 3) return Warmth::Cold;
    return heat < 7 ? Warmth::Warm : Warmth::Hot;
}

// Maps time `t` to progress, both from 0 to 1. This is the easing curve for the ends of the range bar.
inline float range_bar_curve(float t) {
    const float rest = 1 - std::clamp(t, 0.0F, 1.0F);
    return std::sqrt(1 - rest * rest * rest * rest);
}

}  // namespace sg
