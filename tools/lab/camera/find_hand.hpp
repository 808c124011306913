// Finds the hands in a photograph, and picks the one that is being shown.
#pragma once

#include <optional>

#include "vision/search.hpp"

namespace sg::vision {

// May try every view, so it is too slow for camera frames.
std::optional<Hand> find_hand(const HandModels& models, const Picture& picture);

}  // namespace sg::vision
