// Where to look for hands in a picture, and how to choose between them.
#pragma once

#include <vector>

#include "vision/reading.hpp"

namespace sg::vision {

// Returns the regions and exposures in which to look for palms: the whole picture first, and the smallest
// tiles last.
std::vector<View> search_views(Vec2 picture_size);
// Returns a crop of the whole picture. The palm model misses some hands that fill the picture, but the
// landmark model finds them in this crop.
Crop filling_crop(Vec2 picture_size, std::size_t quarter_turns);
bool same_place(const Crop& a, const Crop& b);
// Returns a score for choosing between hands. It is higher for a large, clear hand that is held up.
float prominence(const Hand& hand, Vec2 picture_size);

}  // namespace sg::vision
