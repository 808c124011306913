// Harder copies of a photograph of a hand on a green screen.
#pragma once

#include <span>
#include <string_view>

#include "core/rng.hpp"
#include "vision/picture.hpp"

namespace sg::lab {

struct Distortions {
    std::string_view name;
    bool mirrored = false;
    bool rotated = false;    // by any angle
    bool darkened = false;   // to 10 to 30% of the brightness, tinted and noisy
    bool shrunk = false;     // to 25 to 45% of a 640x480 frame's width
    bool cluttered = false;  // the green screen is replaced by a background
    bool backlit = false;    // the hand alone darkened, to 20 to 45%
    bool handless = false;   // only the background, with no hand
};

std::span<const Distortions> distortion_sets();
// Overlapping blocks and blobs, a third of them in skin tones.
Image generated_clutter(Rng& rng);
Image harder_copy(const Image& photograph, const Image& clutter, const Distortions& distortions, Rng& rng);

}  // namespace sg::lab
