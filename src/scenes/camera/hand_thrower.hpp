// Throws made with a real hand: waits for a hand, counts three beats, then takes the shape seen in most
// frames.
#pragma once

#include <vector>

#include "scenes/hands/result_banner.hpp"
#include "scenes/hands/round_show.hpp"
#include "session/duel/live_duel.hpp"

namespace sg {

class HandThrower {
public:
    HandThrower(const Context& context, const LiveDuel& duel, RoundShow& show, ResultBanner& banner)
        : context_(context), duel_(duel), show_(show), banner_(banner) {}

    // True if the player has the camera on, and the rules have a gesture that it can read.
    bool in_use() const;
    // Tells the player which gestures the camera cannot read, if any.
    void warn_of_unreadable_gestures() const;
    // Advances the countdown, and returns the throw when it ends. Pass `may_start` once the opponent's throw
    // is locked.
    std::optional<Throw> step(bool may_start);
    bool counting() const { return counting_; }
    void cancel_count();

private:
    std::optional<Throw> finish_vote();

    const Context& context_;
    const LiveDuel& duel_;
    RoundShow& show_;
    ResultBanner& banner_;
    bool counting_ = false;
    float seconds_ = 0;  // time with the hand in view, or time since the last beat
    std::vector<HandShape> frames_;
};

}  // namespace sg
