// Brings a dim, backlit or tinted crop nearer to what the models know.
#pragma once

#include <cstdint>
#include <span>

namespace sg::vision {

enum class Exposure : std::uint8_t {
    AsShot,
    Levelled,  // the full range, with the middle of the crop at mid grey
    Lifted,    // the shadows opened up, for a hand against a window
    Balanced,  // levelled in each colour apart, for tinted light
};

// `rgb` is a square that Picture::cut gave.
void expose(std::span<float> rgb, int pixels, Exposure exposure);

}  // namespace sg::vision
