// A run of Gauntlet: its setup and its moves, from which all else follows.
#pragma once

#include <deque>

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"

namespace sg::gauntlet {

class Run {
public:
    // The content must outlive it. Throws std::runtime_error for a tier that the content lacks.
    Run(const Content& content, const RunSetup& setup);

    const RunView& view() const { return view_; }
    const std::vector<Move>& moves() const { return moves_; }

    // False, with nothing changed, if the move cannot be made now.
    bool play(Move move);
    // Throws std::runtime_error, naming the move, if one cannot be made.
    void replay(std::span<const Move> moves);

private:
    bool apply(Move& move);
    bool go(int lane);
    bool arm(const Move& move);
    bool play_round(Move& move);
    bool answer_offer(const Move& move);
    bool guess(int number);

    void begin_act();
    void pass_affixes(RoundReport& report);
    void win_fight();
    // To the next offer that is owed, or else back to the map.
    void move_on();
    // Each stop has its own, so that what happens at one does not shift the luck of the next.
    std::uint64_t stop_seed() const;

    const Content& content_;
    RunView view_;
    std::vector<Move> moves_;
    std::vector<Exchange> watched_;
    std::optional<Mind> mind_;
    VaultGame vault_;
    std::deque<Offer> owed_;
    Rng map_rng_;
    Rng loot_rng_;
};

}  // namespace sg::gauntlet
