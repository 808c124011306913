// What the Gauntlet tabs keep between frames. It paces their sliders, since every change is a saved move.
#pragma once

#include <map>

#include "session/gauntlet/live_gauntlet.hpp"

namespace sg {

class GauntletTuner {
public:
    // Where the player has put a slider, until the run shows it; then `actual`.
    int shown(gauntlet::Move::Kind slider, int actual) const;
    void set(gauntlet::Move::Kind slider, int value) { dialled_[slider] = {value, false}; }

    // Plays what was set, at most four times a second.
    void step(gauntlet::LiveGauntlet& live);
    void flush(gauntlet::LiveGauntlet& live);

    // The Affixes tab's choices.
    int slot = 0;
    int affix = 0;
    int rounds = gauntlet::Attached::permanent;
    int place = 0;  // on the skill

private:
    struct Dialled {
        int value = 0;
        bool played = false;
    };

    std::map<gauntlet::Move::Kind, Dialled> dialled_;
    int steps_to_wait_ = 0;
};

}  // namespace sg
