// Prepares the inputs of the two MediaPipe models, and decodes their outputs.
#pragma once

#include <vector>

#include "vision/exposure.hpp"
#include "vision/hand.hpp"
#include "vision/module.hpp"
#include "vision/picture.hpp"

namespace sg::vision {

// A part of a picture, and how to prepare it for a model.
struct View {
    Crop crop;
    Exposure exposure = Exposure::AsShot;
};

struct Palm {
    Crop crop;  // for the landmark model: the whole hand, fingers up
    float score = 0;
};

struct Landmarks {
    Joints joints;  // in the picture's pixels
    Fingers fingers;
    float presence = 0;
};

// Returns the palms found, most likely first.
std::vector<Palm> find_palms(Network& model, const Picture& picture, const View& view);
Landmarks find_landmarks(Network& model, const Picture& picture, const View& view);
// Returns the best crop of this hand for the landmark model.
Crop crop_around(const Joints& joints);

}  // namespace sg::vision
