// The moves of a run, and their text form in the save.
#pragma once

#include <string>

#include "core/gauntlet/fight/enemy_ai.hpp"

namespace sg::gauntlet {

struct Move {
    enum class Kind : std::uint8_t {
        Go,   // value: a lane of the next floor
        Arm,  // value: a special's slot
        Disarm,
        Throw,  // value: the throw's index
        Call,   // value: a suspect's index
        Use,    // value: a gadget's index
        Pick,   // value: a card's index, or an event's choice
        Reroll,
        Skip,    // also leaves a shop, an answered event, or a vault with whatever is in the pot
        Guess,   // value: the number
        Deeper,  // risks the pot on a vault's next door
        GiveUp,
        // The remaining moves come from the overlay, and mark the run as custom.
        SetHealth,     // value: the enemy's health
        SetDamage,     // value: the enemy's damage
        SetMeter,      // value: the length of the enemy's suspicion meter
        SetStake,      // value: a Stake; slot: a place on the track
        SetCoins,      // value: the player's coins
        AddAffix,      // value: the affix's index; also uses slot and rounds
        RemoveAffix,   // value: the affix's position on the skill in `slot`
        AddRelic,      // value: the relic's index
        RemoveRelic,   // value: the relic's index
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
