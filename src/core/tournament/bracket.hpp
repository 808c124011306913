// A knockout bracket: who meets whom, and how far it has got.
#pragma once

#include "core/versus/bout.hpp"

namespace sg {

struct TournamentSetup {
    static constexpr int fewest_entrants = 3;
    static constexpr int most_entrants = 16;
    static constexpr int most_stages = 4;
    static constexpr std::array format_choices{Format::BestOf3, Format::BestOf5, Format::FirstTo10};

    SharedRules rules;
    std::vector<Entrant> entrants;
    // A stage is counted back from the final, which is 0.
    std::array<Format, most_stages> formats{Format::BestOf5, Format::BestOf3, Format::BestOf3,
                                            Format::BestOf3};
    std::uint64_t seed = 0;

    int stages() const;
    bool playable() const;
};

struct Pairing {
    std::array<std::optional<int>, 2> entrants;  // none until decided, and none for the other half of a bye
    bool bye = false;
    std::vector<Exchange> rounds;  // with entrants[0] as the player
    std::optional<int> winner;     // an entrant
};

struct Bracket {
    TournamentSetup setup;
    // A tree: the final is 1, and pairing N is fed by 2N and 2N + 1. There is no 0.
    std::vector<Pairing> pairings;

    static int stage_of(int pairing);
    // The one to be played now: earlier stages first, then from the top.
    std::optional<int> next() const;
    // Champion, runner-up, then the one or two who lost a semi-final. Empty until it is over.
    std::vector<int> podium() const;
    // A person who meets a computer has the left seat, as in Duel.
    bool seats_swapped(int pairing) const;
    Bout bout_of(int pairing) const;
};

// The draw, by the seed. Byes are spread out, and never meet. Throws std::invalid_argument unless playable.
Bracket draw_bracket(const TournamentSetup& setup);
// Adds a round, by seat, to the next pairing. False if there is none, or the rules have no such throw.
bool add_round(Bracket& bracket, Throw left, Throw right);

}  // namespace sg
