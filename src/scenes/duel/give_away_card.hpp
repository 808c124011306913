// The rival's speech bubble between the hands, which names one throw that it has not picked.
#pragma once

#include "scenes/screen.hpp"
#include "session/duel/live_duel.hpp"

namespace sg {

class GiveAwayCard {
public:
    GiveAwayCard(const Context& context, const LiveDuel& duel) : context_(context), duel_(duel) {}

    // `awaiting_throw` must be false while a round is shown, because the give-away is for the round after it.
    // Returns true as the card appears, when the hands should close to make room.
    bool step(bool awaiting_throw);
    // `aside` goes from 0 to 1 as the card moves out of the way of the wheel.
    void draw(Canvas& canvas, float aside) const;

private:
    const Context& context_;
    const LiveDuel& duel_;
    std::string seal_;  // of the locked throw that the card is about; empty while it is hidden
    float seconds_ = 0;
};

}  // namespace sg
