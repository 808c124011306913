// Rasterised art, text or a shape, ready to be drawn.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

#include "platform/sdl.hpp"

namespace sg {

struct Picture {
    // A mask, which takes its colour when drawn, or colours with premultiplied alpha.
    Surface surface;
    // The size of the frame that is centred when drawing. The surface may be cropped, or reach outside it.
    SDL_Point frame{surface->w, surface->h};
    SDL_Point corner{};   // of the surface, within the frame
    bool opaque = false;  // if so, its bytes are in the order of `Pixel` whatever the surface's format says
    std::uint64_t id = next_id();  // unlike an address, never reused
    mutable Texture texture;       // made on first use, and only with a GPU

    std::size_t bytes() const { return static_cast<std::size_t>(surface->pitch) * surface->h; }

    static std::uint64_t next_id() {
        static std::atomic<std::uint64_t> last = 0;
        return ++last;
    }
};

using SharedPicture = std::shared_ptr<const Picture>;

}  // namespace sg
