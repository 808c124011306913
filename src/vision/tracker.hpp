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
    // Takes the likeliest new hand in the view, if it is more prominent than the one followed.
    void search(const Picture& picture, const View& view);
    View next_view(const Picture& picture);

    const HandModels& models_;
    std::optional<Hand> hand_;
    std::size_t frames_since_search_ = 0;
    std::size_t failed_searches_ = 0;
};

}  // namespace sg::vision
