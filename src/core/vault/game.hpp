// A game of Vault as it is saved: its plan and its moves. Everything else is derived from them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/duel/match.hpp"
#include "core/vault/options.hpp"

namespace sg {

// Which way the secret's bell curve is moving, relative to the player's usual first guess.
enum class Drift : std::uint8_t { None, Toward, Away };

// The changes that dynamic difficulty made to a game. All zero at fixed difficulty.
struct Adaptation {
    int shrink_steps = 0;
    int shrink_change = 0;  // since the last game: 1 after another loss, -1 after a win
    int full_size = 0;      // size of the range before shrinking
    int losses_in_a_row = 0;
    double seconds_per_guess = 0;  // the player's mean over recent games; 0 with none
    int win_percent = 0;           // over the last ten games, once ten have been played
    Drift drift = Drift::None;
    double bell_centre = 0.5;  // 0 to 1 across the range

    bool operator==(const Adaptation&) const = default;
};

// The public settings of a game.
struct VaultTerms {
    VaultPurpose purpose = VaultPurpose::Free;
    Law law;
    Preset preset = Preset::Medium;
    Range range;
    int attempts = 7;         // not counting spare_attempts(); under a toll, the purse in coins
    bool hints = true;        // hints were on at some time in the game
    bool hints_shown = true;  // hints are on now
    bool dynamic = false;
    int countdown_seconds = 0;  // for each guess; 0 for none
    bool custom = false;        // the settings were changed during the game
    int day = 0;                // a Daily's UTC date, in days since 1970
    Adaptation adaptation;
    int difficulty = full_difficulty;
    std::string heist_safe;  // the id of a heist's safe

    // Returns the extra attempts that a lower difficulty gives, rounded up. At 0% the attempts are doubled.
    int spare_attempts() const { return (attempts * (full_difficulty - difficulty) + 99) / 100; }
    int attempts_allowed() const { return attempts + spare_attempts(); }
    bool daily() const { return purpose == VaultPurpose::Daily; }
    bool heist() const { return purpose == VaultPurpose::Heist; }
    VaultChoice choice() const { return {purpose, purpose == VaultPurpose::Free ? law : Law{}}; }
    // True if stars are lost by slips. Otherwise they are lost by attempts over par.
    bool stars_by_slips() const { return heist() || !(law.classic() || law == liar_law); }
    // True if VaultOptions and dynamic difficulty apply to this game.
    bool follows_options() const { return choice() == classic_vault; }
    bool operator==(const VaultTerms&) const = default;
};

// The hints that the player can choose to open. Parity includes the digit count. Saves hold their indexes.
enum class Clue : std::uint8_t { Heat, Prime, Parity, DigitSum, Halving };

inline constexpr std::array all_clues{Clue::Heat, Clue::Prime, Clue::Parity, Clue::DigitSum, Clue::Halving};

constexpr std::string_view id_of(Clue clue) {
    return std::array{"heat", "prime", "parity", "digit_sum", "halving"}[static_cast<int>(clue)];
}

struct VaultMove {
    enum class Kind : std::uint8_t { Guess, Timeout, OpenClue, GiveUp };

    Kind kind = Kind::Guess;
    int value = 0;  // the number guessed, or the index of the Clue
    int at_ms = 0;  // on the game's own clock

    bool operator==(const VaultMove&) const = default;
};

struct VaultGame {
    std::int64_t id = 0;
    Timestamp started;
    VaultTerms terms;
    int secret = 0;  // where it starts
    int lie_on = 0;  // which guess (from 1) gets a false answer; 0 for none
    int clock_ms = 0;
    std::vector<VaultMove> moves;

    bool operator==(const VaultGame&) const = default;
};

}  // namespace sg
