// Follows one hand from frame to frame, with a bounded amount of work on each.
#pragma once

#include <optional>

#include "vision/search.hpp"

namespace sg::vision {

class Tracker {
public:
    explicit Tracker(const HandModels& models) : models_(models) {}

    Sighting see(Image frame);

private:
    void search(const Picture& picture);
    void search_in(const Picture& picture, const View& view);
    // Switches to the hand in `crop` if it is more prominent than the tracked hand.
    void consider(const Picture& picture, const Crop& crop);
    bool sure() const { return hand_ && hand_->shape != HandShape::Unsure; }

    const HandModels& models_;
    std::optional<Hand> hand_;
    std::size_t frames_since_search_ = 0;
    std::size_t failed_searches_ = 0;
};

}  // namespace sg::vision
