// The public state of a match between two seats. It shows who has picked, but never what.
#pragma once

#include <span>

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"

namespace sg {

// Seat 0 is on the left, and is the `player` of an Exchange or a Score.
inline constexpr std::array both_seats{0, 1};

struct Entrant {
    static constexpr std::size_t longest_name = 10;

    std::string name;      // a person's name, or a number that tells identical computers apart
    std::string opponent;  // a computer's opponent id; empty for a person

    bool is_person() const { return opponent.empty(); }
    bool operator==(const Entrant&) const = default;
};

struct Bout {
    SharedRules rules;
    Format format = Format::BestOf3;
    std::array<Entrant, 2> seats;
    std::vector<Exchange> rounds;
    std::array<bool, 2> picked{};  // for the coming round
    std::optional<int> forfeited;  // the seat that forfeited

    Score score() const;
    std::optional<int> winner() const;
};

Score score_after(std::span<const Exchange> rounds);
// The round from the side of `seat`, whose throw becomes `player`.
Exchange seen_from(int seat, Exchange throws);

}  // namespace sg
