// An RGB image in memory, such as a camera frame.
#pragma once

#include <cstdint>
#include <vector>

namespace sg {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb;  // three bytes a pixel, in rows from the top
};

}  // namespace sg
