// Corrects a dim, backlit or tinted crop, so that it looks more like what the models expect.
#pragma once

#include <cstdint>
#include <span>

namespace sg::vision {

enum class Exposure : std::uint8_t {
    AsShot,
    Levelled,  // stretched to the full tone range, with the middle of the crop at mid grey
    Lifted,    // shadows brightened, for a hand in front of a window
    Balanced,  // each colour channel levelled separately, for tinted light
};

// Corrects the exposure in place. `rgb` is a square from Picture::cut.
void expose(std::span<float> rgb, int pixels, Exposure exposure);

}  // namespace sg::vision
