// All that can be done in a run, and the text that moves are saved as.
#pragma once

#include <string>

#include "core/gauntlet/mind.hpp"

namespace sg::gauntlet {

struct Move {
    enum class Kind : std::uint8_t {
        Go,   // value: a lane of the next floor
        Arm,  // value: a special's slot
        Disarm,
        Throw,  // value: its index
        Pick,   // value: a card's index
        Reroll,
        Skip,
        Guess,  // value: the number
        GiveUp,
        // The overlay's, which make a run custom.
        SetHealth,   // value: the enemy's
        SetDamage,   // value: that of its hardest throw; the others keep their proportion
        SetCunning,  // value: percent
        AddAffix,    // value: the affix; slot; rounds
        RemoveAffix  // value: its place on the skill; slot
    };

    Kind kind = Kind::Go;
    int value = 0;
    int slot = 0;
    int rounds = 0;
    // The run adds this to a throw at the Oracle, so that a save replays even after its model has changed.
    std::optional<Foresight> foresight;

    bool operator==(const Move&) const = default;
};

// One move a line: its kind, then its numbers without trailing zeros.
std::string moves_text(std::span<const Move> moves);
// Throws std::runtime_error, naming the line.
std::vector<Move> parse_moves(std::string_view text);

}  // namespace sg::gauntlet
