// A knockout bracket: who plays whom, and the results so far.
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
    // Indexed by stage, counting back from the final at 0.
    std::array<Format, most_stages> formats{Format::BestOf5, Format::BestOf3, Format::BestOf3,
                                            Format::BestOf3};
    std::uint64_t seed = 0;

    int stages() const;
    bool playable() const;
    bool full() const { return entrants.size() >= most_entrants; }
    // Adds a computer entrant. A second copy of the same opponent is numbered 2, and so on.
    void add_computer(const std::string& opponent);
};

struct Pairing {
    std::array<std::optional<int>, 2> entrants;  // empty until decided, and for the missing side of a bye
    bool bye = false;
    std::vector<Exchange> rounds;  // with entrants[0] as the player
    std::optional<int> winner;     // index of the winning entrant
};

struct Bracket {
    TournamentSetup setup;
    // A binary tree: the final is at 1, and the winners of 2N and 2N + 1 meet at N. Index 0 is unused.
    std::vector<Pairing> pairings;

    static int stage_of(int pairing);
    // Returns the next pairing to play: earlier stages first, then top to bottom.
    std::optional<int> next() const;
    // Returns the champion, the runner-up, then the losers of the semi-finals. Empty until the tournament is
    // over.
    std::vector<int> podium() const;
    // True if the entrants swap sides, so that a person facing a computer sits on the left, as in Duel.
    bool seats_swapped(int pairing) const;
    Bout bout_of(int pairing) const;
};

// Pairs the entrants at random, using the seed. Byes are spread out, so that no pairing has two. Throws
// std::invalid_argument if the setup is not playable.
Bracket draw_bracket(const TournamentSetup& setup);
// Adds a round to the next pairing. Returns false if no pairing is left, or a throw is not in the rules.
bool add_round(Bracket& bracket, Throw left, Throw right);

}  // namespace sg
