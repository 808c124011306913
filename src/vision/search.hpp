// Finds the hands in a picture, and picks the one that is being shown.
#pragma once

#include <optional>
#include <vector>

#include "vision/landmarks.hpp"

namespace sg::vision {

struct Hand {
    Joints joints;
    HandShape shape = HandShape::Unsure;
    float confidence = 0;  // from 0 to 1
};

// Where and how to look for palms, beginning with the whole picture.
std::vector<View> search_views(Vec2 picture_size);
// The hand in or near `crop`, read in several `looks` that must agree on its shape.
std::optional<Hand> examine(Network& landmarks, const Picture& picture, Crop crop, std::size_t looks);
bool same_place(const Crop& a, const Crop& b);
// Greater for a hand that is large, clear and held up than for one that hangs at someone's side.
float prominence(const Hand& hand, Vec2 picture_size);
// Tries every view, which takes too long for a camera's frames.
std::optional<Hand> find_hand(const HandModels& models, const Picture& picture);

}  // namespace sg::vision
