// The one way from a move to its reveal. A mode checks the move and applies it to its rules; this saves it,
// with the awards that it earned, and only then lets the screen know.
#pragma once

#include "core/achievements.hpp"
#include "session/services.hpp"

namespace sg {

// A move that the rules have accepted. Nothing that the screen can read has changed yet.
struct AppliedMove {
    Change rows;  // what the move adds to the save
    Earned awards;
    // These run in this order once the move is saved. `reveal` is skipped if the player has left the game.
    std::function<void()> count;
    std::function<void()> reveal;
};

class MovePath {
public:
    explicit MovePath(const Services& services) : services_(services) {}
    MovePath(const MovePath&) = delete;

    // Returns at once. The rows and the awards go in one transaction, so a kill cannot part them.
    void commit(AppliedMove move);
    // Moves that are still being saved will be counted, but not revealed in the next game.
    void leave_game() { game_ += 1; }
    // Whether a move is on its way to the disk, so that the screen is behind the rules.
    bool saving() const { return unsaved_ > 0; }

private:
    Services services_;
    int game_ = 0;
    int unsaved_ = 0;
};

}  // namespace sg
