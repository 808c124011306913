// The public state of a bout: a match between two seats. It shows who has picked, but not which throw.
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

inline Score score_after(std::span<const Exchange> rounds) {
    Score score;
    for (const Exchange throws : rounds) score.add(throws.outcome());
    return score;
}

struct Bout {
    SharedRules rules;
    Format format = Format::BestOf3;
    std::array<Entrant, 2> seats;
    std::vector<Exchange> rounds;
    std::array<bool, 2> picked{};  // for the coming round
    std::optional<int> forfeited;  // the seat that forfeited

    Score score() const { return score_after(rounds); }
    std::optional<int> winner() const {
        if (forfeited) return 1 - *forfeited;
        const std::optional<Side> side = winner_at(format, score());
        if (!side) return std::nullopt;
        return side == Side::Player ? 0 : 1;
    }
};

// Returns the round as `seat` sees it, with that seat's throw as `player`.
inline Exchange seen_from(int seat, Exchange throws) {
    return seat == 0 ? throws : Exchange{throws.machine, throws.player, reversed(throws.result)};
}

}  // namespace sg
