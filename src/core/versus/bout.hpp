// The public state of a bout: a match between two seats. It shows who has picked, but not which throw.
#pragma once

#include <span>

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"
#include "core/versus/stakes.hpp"

namespace sg {

// Seat 0 is on the left, and is the `player` of an Exchange or a Score.
inline constexpr std::array<int, 2> both_seats{0, 1};

using GuestId = std::int64_t;

// A person's face and colour, as indexes.
struct GuestLook {
    static constexpr int faces = 12;
    static constexpr int colors = 8;

    int face = 0;
    int color = 0;
    bool operator==(const GuestLook&) const = default;
};

struct Entrant {
    static constexpr std::size_t longest_name = 10;

    std::string name;      // a person's name, or a number that tells identical computers apart
    std::string opponent;  // a computer's opponent id; empty for a person
    GuestId guest = 0;     // 0 for anyone who is not a guest on this machine
    std::optional<GuestLook> look;

    bool is_person() const { return opponent.empty(); }
    bool operator==(const Entrant&) const = default;
};

// Returns `wanted`, or if that is taken, the first free one of "NAME 2", "NAME 3" and so on. Ignores the case
// of A to Z.
std::string distinct_name(const std::string& wanted, std::span<const std::string> taken);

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
    std::array<bool, 2> picked{};    // for the coming round
    std::optional<int> forfeited;    // the seat that forfeited
    std::vector<RoundStake> stakes;  // by round; empty in the plain game

    // Rounds are counted from 0 here.
    RoundStake stake_of(std::size_t round) const;
    // Returns the points that a played round gave its winner.
    int points_of(std::size_t round) const;
    Score score_before(std::size_t round) const;
    // Returns the throw that the seat may not use in this round, because it won the round before with it.
    std::optional<Throw> spent_in(std::size_t round, int seat) const;
    std::optional<Throw> spent(int seat) const { return spent_in(rounds.size(), seat); }
    // True if the last round ended the first half of a bout for stakes.
    bool at_half_time() const;

    Score score() const { return score_before(rounds.size()); }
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

inline Score seen_from(int seat, Score score) {
    return seat == 0 ? score : Score{score.machine, score.player};
}

}  // namespace sg
