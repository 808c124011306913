#include "platform/texture_cache.hpp"

#include <algorithm>

namespace sg {

void TextureCache::next_frame(std::size_t budget_bytes) {
    while (bytes_ > budget_bytes) {
        const auto oldest = std::ranges::min_element(
            pictures_, {}, [](const auto& entry) { return entry.second.last_frame; });
        if (oldest->second.last_frame == frame_) break;
        bytes_ -= oldest->second.bytes();
        pictures_.erase(oldest);
    }
    frame_ += 1;
}

void TextureCache::clear() {
    pictures_.clear();
    preloading_.clear();
    bytes_ = 0;
}

Picture TextureCache::upload(const Surface& surface) {
    Picture picture{
        Texture(checked(SDL_CreateTextureFromSurface(renderer_, surface.get()), "make a texture")),
        surface->w, surface->h};
    bytes_ += picture.bytes();
    created_ += 1;
    return picture;
}

}  // namespace sg
