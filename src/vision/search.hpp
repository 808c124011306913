// Finds the hands in a picture, and picks the one that is being shown.
#pragma once

#include <optional>
#include <vector>

#include "vision/reading.hpp"

namespace sg::vision {

// Where and how to look for palms: the whole picture first, and the smallest tiles last.
std::vector<View> search_views(Vec2 picture_size);
// The palm model misses some hands that fill the picture, and the landmark model finds them alone.
Crop filling_crop(Vec2 picture_size, std::size_t quarter_turns);
bool same_place(const Crop& a, const Crop& b);
// Greater for a hand that is large, clear and held up than for one at someone's side.
float prominence(const Hand& hand, Vec2 picture_size);
// May try every view, which takes too long for a camera's frames.
std::optional<Hand> find_hand(const HandModels& models, const Picture& picture);

}  // namespace sg::vision
