// What the Gauntlet tabs keep between frames. It paces their sliders, since every change is a saved move.
#pragma once

#include <map>

#include "session/gauntlet/live_gauntlet.hpp"

namespace sg {

class GauntletTuner {
public:
    // The value to show on a slider: where the player put it until that move is saved, and then `actual`.
    int shown(gauntlet::Move::Kind slider, int actual) const;
    void set(gauntlet::Move::Kind slider, int value) { dialled_[slider] = {value, false}; }

    // Plays what was set, at most four times a second.
    void step(gauntlet::LiveGauntlet& live);
    void flush(gauntlet::LiveGauntlet& live);
    // The difficulty at which each round of the current fight was played.
    const std::vector<int>& round_difficulties() const { return round_difficulties_; }

    // The choices on the Affixes and Relics tabs.
    int relic = 0;
    int slot = 0;
    int affix = 0;
    int rounds = gauntlet::Attached::permanent;

private:
    struct Dialled {
        int value = 0;
        bool played = false;
    };

    std::map<gauntlet::Move::Kind, Dialled> dialled_;
    std::vector<int> round_difficulties_;
    int steps_to_wait_ = 0;
};

}  // namespace sg
