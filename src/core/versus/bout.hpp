// A match between two seats, as both may see it: who has picked, and never what.
#pragma once

#include <span>

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"

namespace sg {

// Seat 0 is on the left, and is the `player` of an Exchange or a Score.
inline constexpr std::array both_seats{0, 1};

struct Entrant {
    static constexpr std::size_t longest_name = 10;

    std::string name;      // a person's, or the number of a computer that is entered more than once
    std::string opponent;  // a computer's id, and empty for a person

    bool is_person() const { return opponent.empty(); }
    bool operator==(const Entrant&) const = default;
};

struct Bout {
    SharedRules rules;
    Format format = Format::BestOf3;
    std::array<Entrant, 2> seats;
    std::vector<Exchange> rounds;
    std::array<bool, 2> picked{};  // for the coming round
    std::optional<int> forfeited;  // the seat that did

    Score score() const;
    std::optional<int> winner() const;
};

Score score_after(std::span<const Exchange> rounds);
// The round as that seat saw it, with its own throw as the player's.
Exchange seen_from(int seat, Exchange throws);

}  // namespace sg
