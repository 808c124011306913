// A run of Gauntlet. Its whole state is derived from its last checkpoint and the moves since.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"

namespace sg::gauntlet {

// Throws std::runtime_error if the tier or the glove does not exist.
RunState opening_state(const Content& content, const RunSetup& setup);

class Run {
public:
    // `content` must outlive the Run.
    Run(const Content& content, RunState checkpoint);
    Run(const Content& content, const RunSetup& setup) : Run(content, opening_state(content, setup)) {}

    const RunView& view() const { return view_; }
    // A checkpoint is taken each time that a stop or a reward ends.
    const RunState& checkpoint() const { return checkpoint_; }
    const std::vector<Move>& moves_since_checkpoint() const { return moves_; }
    // Returns the last move that was played, with the fields that the run filled in.
    const Move& last_move() const { return last_move_; }

    // Makes the move. Returns false and changes nothing if it is not legal now.
    bool play(Move move);
    // Makes all the moves. Throws std::runtime_error, naming the move, if one is illegal.
    void replay(std::span<const Move> moves);

private:
    // run.cpp
    bool apply(Move& move);
    bool go(int lane);
    bool answer_offer(const Move& move);
    void deal_offer();
    // Takes a checkpoint, then goes to the next reward, or back to the map if there is none.
    void move_on();
    // Returns the current stop's own seed. So play at one stop does not change the random draws at the next.
    std::uint64_t stop_seed() const;

    // run_fight.cpp
    void enter_fight(const Node& node);
    bool move_in_fight(Move& move);
    bool arm(const Move& move);
    bool play_round(Move& move);
    bool call_habit(int suspect);
    void end_turn(TurnReport& report);
    void win_fight(TurnReport& report);

    // run_vault.cpp
    void enter_vault();
    void open_chamber(int chamber);
    bool move_in_vault(const Move& move);

    // run_event.cpp
    void enter_event();
    bool move_in_event(const Move& move);

    const Content& content_;
    RunView view_;
    RunState checkpoint_;
    std::vector<Move> moves_;
    Move last_move_;
    bool checkpointed_ = false;  // during the move being played
    std::optional<EnemyAi> enemy_ai_;
    VaultGame safe_;
    int event_case_ = 0;
    Rng loot_rng_{0, Stream::Loot};
};

}  // namespace sg::gauntlet
