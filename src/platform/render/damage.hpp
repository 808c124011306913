// Finds the parts of a frame that differ from the frame before, by comparing their draw calls.
#pragma once

#include <vector>

#include "platform/render/output.hpp"

namespace sg {

class Damage {
public:
    // A row of tiles across a 4K frame fits in a core's cache, so it stays there while layers are drawn on
    // it.
    static constexpr SDL_Point tile{64, 32};

    struct Changes {
        std::vector<SDL_Rect> areas;  // they do not overlap, and none is more than a tile high
        // The areas hold either all of the overdraw or none of it, so that no part is blended twice.
        bool erases_overdraw = false;
    };

    // Returns what must be redrawn to turn the last frame into this one.
    Changes changes(std::span<const DrawCall> calls, const Overdraw& over, SDL_Point size);

private:
    SDL_Point size_{};
    std::vector<std::uint64_t> tiles_;  // for each tile, a hash of the calls that touched it, in order
};

}  // namespace sg
