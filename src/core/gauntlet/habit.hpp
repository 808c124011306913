// The small language that enemies' habits are written in.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/duel/pattern.hpp"

namespace sg::gauntlet {

// The throw that a habit starts from.
enum class Source : std::uint8_t {
    Pet,          // a throw picked at random for each fight; also used when there is no earlier round
    Own,          // the enemy's last throw
    Yours,        // the player's last throw
    YoursBefore,  // the player's throw two rounds ago
    Sign,         // a throw picked at random each round and shown to the player
};

inline constexpr auto source_ids =
    std::to_array<std::string_view>({"pet", "own", "yours", "yours_before", "sign"});

struct HabitThrow {
    Source source = Source::Pet;
    Step step = Step::Stay;
    bool operator==(const HabitThrow&) const = default;
};

struct Habit {
    // Normally the enemy repeats this list, one entry per round. With `by_outcome`, there are three entries,
    // indexed by the player's last Outcome.
    std::vector<HabitThrow> casts;
    bool by_outcome = false;

    bool shows_sign() const;
};

// A round of a fight, as the history on screen shows it.
struct FightRound {
    Exchange throws;
    Outcome outcome = Outcome::Draw;  // after affixes, which can turn a tie into a win or loss
    std::optional<Throw> sign;
    bool feint = false;    // the enemy broke its habit on purpose
    bool wounded = false;  // the enemy was wounded when it threw
};

// Counts the consecutive wins at the end of `rounds`. Skips feints. A tie that an affix turned into a win
// does not count as a win.
int reads_in_a_row(std::span<const FightRound> rounds);

// Returns the habit's next throw. `rounds` must start at the beginning of the fight.
Throw habitual_throw(const Habit& habit, std::span<const FightRound> rounds, Throw pet,
                     std::optional<Throw> sign);

}  // namespace sg::gauntlet
