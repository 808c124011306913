// The small language that enemies' habits are written in.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/duel/pattern.hpp"

namespace sg::gauntlet {

// The throw that a habit starts from.
enum class Source : std::uint8_t {
    Pet,          // drawn afresh for each fight; also stands in for a source that does not exist yet
    Own,          // its last
    Yours,        // the player's last
    YoursBefore,  // the one before that
    Sign,         // drawn each round, and on show
};

inline constexpr auto source_ids =
    std::to_array<std::string_view>({"pet", "own", "yours", "yours_before", "sign"});

struct Cast {
    Source source = Source::Pet;
    Step step = Step::Stay;
    bool operator==(const Cast&) const = default;
};

struct Habit {
    // A loop, one cast a round; or with `by_outcome` three, by the Outcome of the player's last round.
    std::vector<Cast> casts;
    bool by_outcome = false;

    bool shows_sign() const;
};

// A round of a fight, as the history on screen shows it.
struct FightRound {
    Exchange throws;
    Outcome outcome = Outcome::Draw;  // as it counted, which an affix can change for a tie
    std::optional<Throw> sign;
    bool feint = false;    // the enemy broke its habit on purpose
    bool wounded = false;  // the enemy was, as it threw
};

// Wins in a row at the end of `rounds`. A feint proves nothing either way; a tie that an affix turned is no
// win.
int reads_in_a_row(std::span<const FightRound> rounds);

// What the habit throws after `rounds`, which begin at the start of the fight.
Throw habitual_throw(const Habit& habit, std::span<const FightRound> rounds, Throw pet,
                     std::optional<Throw> sign);

}  // namespace sg::gauntlet
