// Throws made with a real hand: waits for one, counts it in, and votes on the frames after the last beat.
#pragma once

#include <vector>

#include "scenes/hands/result_banner.hpp"
#include "scenes/hands/round_show.hpp"
#include "scenes/screen.hpp"
#include "session/duel/live_duel.hpp"

namespace sg {

class HandThrower {
public:
    HandThrower(const Context& context, const LiveDuel& duel, RoundShow& show, ResultBanner& banner)
        : context_(context), duel_(duel), show_(show), banner_(banner) {}

    // Whether the player has the camera on, and these rules have a gesture that it can read.
    bool in_use() const;
    // Says which gestures need a button, if any do.
    void name_unreadable() const;
    // `may_start` once the opponent's throw is locked. A throw that it returns has been counted in.
    std::optional<Throw> step(bool may_start);
    bool counting() const { return counting_; }
    void call_off();

private:
    std::optional<Throw> conclude();

    const Context& context_;
    const LiveDuel& duel_;
    RoundShow& show_;
    ResultBanner& banner_;
    bool counting_ = false;
    float seconds_ = 0;  // that the hand has been in view, or since the last beat
    std::vector<HandShape> frames_;
};

}  // namespace sg
