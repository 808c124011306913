// The moves of a run, and their text form in the save.
#pragma once

#include <string>

#include "core/gauntlet/enemy_ai.hpp"

namespace sg::gauntlet {

struct Move {
    enum class Kind : std::uint8_t {
        Go,   // value: a lane of the next floor
        Arm,  // value: a special's slot
        Disarm,
        Throw,  // value: the throw's index
        Pick,   // value: a card's index
        Reroll,
        Skip,
        Guess,  // value: the number
        GiveUp,
        // The remaining moves come from the overlay, and mark the run as custom.
        SetHealth,     // value: the enemy's health
        SetDamage,     // value: the enemy's highest damage; its other throws scale with it
        SetCunning,    // value: percent
        AddAffix,      // value: the affix's index; also uses slot and rounds
        RemoveAffix,   // value: the affix's position on the skill in `slot`
        SetDifficulty  // value: percent
    };

    Kind kind = Kind::Go;
    int value = 0;
    int slot = 0;
    int rounds = 0;
    // The Oracle's prediction for this throw. Saved so that the run still replays after the model changes.
    std::optional<Foresight> foresight;

    bool operator==(const Move&) const = default;
};

// Returns the moves as text, one per line: the kind, then the numbers, leaving out zeros at the end.
std::string moves_text(std::span<const Move> moves);
// Parses the output of `moves_text`. Throws std::runtime_error, naming the bad line.
std::vector<Move> parse_moves(std::string_view text);

}  // namespace sg::gauntlet
