// Saves a move before the screen shows it. Each mode checks and applies a move, then passes it here. It is
// saved with the achievements that it earned, and only then revealed.
#pragma once

#include "core/achievements.hpp"
#include "session/services.hpp"

namespace sg {

// A move that the rules have accepted, and that the screen must not show until it is saved.
struct AppliedMove {
    Change rows;  // what the move adds to the save
    Earned awards;
    // Called in this order once the move is saved. `reveal` is skipped if `leave_game` was called meanwhile.
    std::function<void()> count;
    std::function<void()> reveal;
};

class MovePipeline {
public:
    explicit MovePipeline(Services services) : services_(std::move(services)) {}
    MovePipeline(const MovePipeline&) = delete;

    // Queues the move for saving. The move and its achievements share one transaction, so a crash saves both
    // or neither.
    void commit(AppliedMove move);
    // Cancels `reveal` for the moves that are still being saved. They are still saved and counted.
    void leave_game() { game_ += 1; }
    // True while a move is being saved, so the screen does not show it yet.
    bool saving() const { return unsaved_ > 0; }

private:
    Services services_;
    int game_ = 0;
    int unsaved_ = 0;
};

}  // namespace sg
