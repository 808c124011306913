// The small language that enemies' habits are written in. A habit uses only what the player can see, so each
// card of a family can be checked against the history.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/duel/pattern.hpp"
#include "core/gauntlet/fight/stake.hpp"

namespace sg::gauntlet {

// The throw that a habit starts from.
enum class Source : std::uint8_t {
    Rock,
    Paper,
    Scissors,
    Own,          // the enemy's last throw
    OwnBefore,    // the enemy's throw two rounds ago
    Yours,        // the player's last throw
    YoursBefore,  // the player's throw two rounds ago
    Sign,         // a throw picked at random each round and shown to the player
    Prophecy,     // the throw that the Oracle's model expects of the player
};

inline constexpr auto source_ids = std::to_array<std::string_view>(
    {"rock", "paper", "scissors", "own", "own_before", "yours", "yours_before", "sign", "prophecy"});

struct HabitThrow {
    Source source = Source::Rock;
    Step step = Step::Stay;
    bool operator==(const HabitThrow&) const = default;
};

struct Habit {
    // What picks one of the casts.
    enum class By : std::uint8_t {
        Nothing,  // one cast
        Outcome,  // three casts, indexed by the player's last Outcome
        Repeat,   // two casts: the player's last two throws differed, or were the same
    };

    std::string id;
    By by = By::Nothing;
    std::vector<HabitThrow> casts;

    bool uses(Source source) const;
    // Returns how many earlier rounds its throw may depend on: 1 or 2.
    int memory() const {
        return by == By::Repeat || uses(Source::OwnBefore) || uses(Source::YoursBefore) ? 2 : 1;
    }
};

// A round of a fight, as the history on screen shows it.
struct FightRound {
    Exchange throws;
    Outcome outcome = Outcome::Draw;  // after effects, which can turn a tie into a win or a loss
    Stake stake = Stake::Plain;
    std::optional<Throw> sign;  // the sign or the prophecy that was shown
    bool operator==(const FightRound&) const = default;
};

// Returns the habit's next throw, before any feint. `history` must have at least the habit's `memory` of
// rounds.
Throw habitual_throw(const Habit& habit, std::span<const FightRound> history, Throw sign);

// Returns what the enemy really throws. A feint beats the throw that would have beaten the habit.
constexpr Throw thrown_at(Stake stake, Throw habitual) {
    return shifted(habitual, stake == Stake::Feint ? -1 : 0);
}

}  // namespace sg::gauntlet
