// Where a hand was in each of a run of frames, which tells a thrower from a hand that is merely in view.
#pragma once

#include <vector>

#include "engine/camera.hpp"

namespace sg {

class HandTrail {
public:
    // `after_count` is true for frames from SHOOT on.
    void add(const Sighting& sighting, bool after_count);
    void drop_oldest() { frames_.erase(frames_.begin()); }
    std::size_t size() const { return frames_.size(); }

    // True if there was a hand in enough of the frames before SHOOT. A fast hand blurs, so it may miss most.
    bool stayed_in_view() const;
    // True if the hand went further than a tremor or a stray frame would take it.
    bool moved() const;
    // True if the hand stayed in view, and either pumped or changed from another shape into `thrown`.
    bool took_part(HandShape thrown) const;

private:
    struct Frame {
        HandShape shape = HandShape::Absent;
        bool after_count = false;
        Vec2 knuckle;    // this and the next are in pixels
        float palm = 0;  // from the wrist to the knuckle
    };

    // Returns the hand's positions along one axis, in palms.
    std::vector<float> path(float Vec2::* axis) const;

    std::vector<Frame> frames_;
};

}  // namespace sg
