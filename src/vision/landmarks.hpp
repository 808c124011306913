// What goes into the two MediaPipe models, and what their outputs mean.
#pragma once

#include <vector>

#include "vision/exposure.hpp"
#include "vision/hand.hpp"
#include "vision/module.hpp"
#include "vision/picture.hpp"

namespace sg::vision {

// One way of showing a model part of a picture.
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
    float presence = 0;
};

// The likeliest first.
std::vector<Palm> find_palms(Network& model, const Picture& picture, const View& view);
Landmarks find_landmarks(Network& model, const Picture& picture, const View& view);
// The crop in which the landmark model sees this hand best.
Crop crop_around(const Joints& joints);

}  // namespace sg::vision
