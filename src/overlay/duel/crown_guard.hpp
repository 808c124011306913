// Holds back a change that would cost the player a crown, until they have agreed to it.
#pragma once

#include <functional>

#include "session/duel/live_duel.hpp"

namespace sg {

class CrownGuard {
public:
    // Makes the change at once, unless it needs the player's word.
    void request(const LiveDuel& duel, std::function<void()> change) {
        // The player is asked once a match. A match that has rounds and is not custom must be a new one.
        if (duel.match().rounds > 0 && !duel.match().custom) agreed_ = false;
        if (duel.tuning_costs_crown() && !agreed_)
            waiting_ = std::move(change);
        else
            change();
    }

    bool asking() const { return waiting_ != nullptr; }
    void agree() {
        agreed_ = true;
        std::exchange(waiting_, nullptr)();
    }
    void refuse() { waiting_ = nullptr; }

private:
    std::function<void()> waiting_;
    bool agreed_ = false;
};

}  // namespace sg
