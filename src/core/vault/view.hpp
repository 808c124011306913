// All that a player may know of a game of Vault. The secret is in it only once the game is over.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/vault/game.hpp"

namespace sg {

// What the safe says of the secret.
enum class Answer : std::uint8_t { Higher, Lower, Hit, TimedOut };
enum class VaultStatus : std::uint8_t { Playing, Won, Lost, Abandoned };

// higher, lower, hit, timed_out; playing, won, lost, abandoned.
std::string_view id_of(Answer answer);
std::string_view id_of(VaultStatus status);

struct Attempt {
    int guess = 0;  // 0 if time ran out
    Answer answer = Answer::TimedOut;
    Range open;               // before it
    std::optional<int> heat;  // 0 to 10, on the guesses from the one at which that clue was opened
    bool lie = false;         // told only once the game is over

    bool operator==(const Attempt&) const = default;
};

enum class ClueState : std::uint8_t { NotYet, Sealed, Open, Gone };

// An open clue's content, fixed when it was opened (heat apart, which follows the last guess).
struct ClueView {
    ClueState state = ClueState::NotYet;
    // Heat: 0 to 10. Prime: the distance to the nearest prime in the open range, 0 if the secret is one, -1
    // if there is none. Parity: the digit count. DigitSum: the sum.
    int value = 0;
    bool even = false;  // Parity only

    bool operator==(const ClueView&) const = default;
};

// Numbers that are still possible, if the safe has lied so many times.
struct Stretch {
    Range range;
    int lies = 0;

    bool operator==(const Stretch&) const = default;
};

struct VaultView {
    VaultTerms terms;
    VaultStatus status = VaultStatus::Playing;
    int par = 0;
    std::vector<Attempt> attempts;
    std::vector<Stretch> possible;  // ascending; one stretch in the classic game
    Range open;                     // from the least possible number to the greatest
    int possible_count = 0;

    // The free hints, on their schedule.
    std::optional<int> suggestion;
    std::vector<int> primes;  // of the open range, while they are highlighted
    bool heat_map_due = false;
    std::array<ClueView, 4> clues;  // by Clue

    int stars = 0;  // that a hit on the next guess would earn; once over, that were earned
    std::optional<int> secret;

    bool over() const { return status != VaultStatus::Playing; }
    int attempts_left() const { return terms.attempts - static_cast<int>(attempts.size()); }
    const ClueView& clue(Clue which) const { return clues[static_cast<int>(which)]; }
};

enum class Warmth : std::uint8_t { Cold, Warm, Hot };

// Blue, orange or red.
Warmth warmth_of(int heat);
// The share of its way that an end of the range bar has moved at time `t`, 0 to 1.
float range_bar_curve(float t);

}  // namespace sg
