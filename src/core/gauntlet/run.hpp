// A run of Gauntlet. Its whole state is derived from its setup and its moves.
#pragma once

#include <deque>

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"

namespace sg::gauntlet {

class Run {
public:
    // `content` must outlive the Run. Throws std::runtime_error if the tier does not exist.
    Run(const Content& content, const RunSetup& setup);

    const RunView& view() const { return view_; }
    const std::vector<Move>& moves() const { return moves_; }

    // Makes the move. Returns false and changes nothing if it is not legal now.
    bool play(Move move);
    // Makes all the moves. Throws std::runtime_error, naming the move, if one is illegal.
    void replay(std::span<const Move> moves);

private:
    bool apply(Move& move);
    bool go(int lane);
    bool arm(const Move& move);
    bool play_round(Move& move);
    bool answer_offer(const Move& move);
    bool guess(int number);

    void begin_act();
    void update_affixes(RoundReport& report);
    void win_fight();
    // Goes to the next pending offer, or back to the map if there is none.
    void move_on();
    // Returns the current stop's own seed. So play at one stop does not change the random draws at the next.
    std::uint64_t stop_seed() const;

    const Content& content_;
    RunView view_;
    std::vector<Move> moves_;
    std::vector<Exchange> watched_;
    std::optional<EnemyAi> enemy_ai_;
    VaultGame vault_;
    std::deque<Offer> owed_;
    Rng map_rng_;
    Rng loot_rng_;
};

}  // namespace sg::gauntlet
