// The rival's speech bubble between the hands, which names one throw that it has not picked.
#pragma once

#include "scenes/screen.hpp"
#include "session/duel/live_duel.hpp"

namespace sg {

class GiveAwayCard {
public:
    GiveAwayCard(const Context& context, const LiveDuel& duel) : context_(context), duel_(duel) {}

    // Shows or hides the card. Returns true when it appears, so that the hands can close to make room. Pass
    // false while a round is being revealed, because the card is about the next round.
    bool step(bool awaiting_throw);
    // Draws the card. `aside` goes from 0 to 1 as the card moves away from the gesture wheel.
    void draw(Canvas& canvas, float aside) const;

private:
    const Context& context_;
    const LiveDuel& duel_;
    std::string seal_;  // hash of the locked throw that the card is about; empty while the card is hidden
    float seconds_ = 0;
};

}  // namespace sg
