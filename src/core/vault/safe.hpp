// A safe in play. It holds the secret, answers guesses by its law, and decides when the game is over.
#pragma once

#include "core/vault/position.hpp"

namespace sg {

class Safe {
public:
    struct Reply {
        Answer answer = Answer::Pending;  // to this guess
        Answer heard =
            Answer::Pending;  // what `after_miss` takes: under an echo, the previous guess's answer
        bool lie = false;
    };

    // Starts before the game's first move.
    explicit Safe(const VaultGame& game);

    // The game must not be over, and the position must allow the guess.
    Reply answer(int guess);
    void time_out();

    const Position& position() const { return position_; }
    VaultStatus status() const { return status_; }
    // In coins under a toll, and otherwise in attempts.
    int spent() const { return spent_; }
    // Where the secret is now.
    int secret() const { return secret_; }

private:
    void pay(int cost);

    Law law_;
    Range range_;
    int budget_;
    int secret_;
    int lie_on_;
    Position position_;
    VaultStatus status_ = VaultStatus::Playing;
    int guesses_ = 0;
    int spent_ = 0;
};

}  // namespace sg
