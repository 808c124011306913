// Throws made with a real hand: waits for a hand, counts three beats, then takes the shape seen in most
// frames, if the hand took part in the count.
#pragma once

#include <vector>

#include "scenes/camera/hand_trail.hpp"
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
    // True after a count in which the hand did nothing. No count starts until it moves or leaves.
    bool hand_resting() const { return resting_; }
    void cancel_count();

private:
    void wait_for_a_hand(bool may_start);
    std::optional<Throw> finish_vote();

    const Context& context_;
    const LiveDuel& duel_;
    RoundShow& show_;
    ResultBanner& banner_;
    bool counting_ = false;
    bool resting_ = false;
    HandTrail trail_;    // of this count, or of the last moment while the hand is resting
    float seconds_ = 0;  // time with the hand in view, or time since the last beat
    std::vector<HandShape> frames_;
};

}  // namespace sg
