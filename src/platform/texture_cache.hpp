// Caches textures by content. They are made on first use and dropped when long unused.
#pragma once

#include <cstddef>
#include <cstdint>
#include <future>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>

#include "engine/geometry.hpp"
#include "platform/sdl.hpp"

namespace sg {

// A cache key: the bytes of every value that affects a picture's pixels.
class PictureKey {
public:
    template <class... Parts>
    explicit PictureKey(const Parts&... parts) {
        (add(parts), ...);
    }

    void add(std::string_view text) { bytes_.append(text).push_back('\0'); }
    void add(Color color) { (add(color.r), add(color.g), add(color.b), add(color.alpha)); }
    template <class Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    void add(Number number) {
        bytes_.append(reinterpret_cast<const char*>(&number), sizeof number);
    }

    const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
};

struct Picture {
    Texture texture;
    int width = 0;
    int height = 0;
    std::int64_t last_frame = 0;

    std::size_t bytes() const { return std::size_t{4} * width * height; }
};

class TextureCache {
public:
    explicit TextureCache(SDL_Renderer* renderer) : renderer_(renderer) {}

    template <class Rasterise>
    const Picture& get(const PictureKey& key, const Rasterise& rasterise) {
        auto found = pictures_.find(key.bytes());
        if (found == pictures_.end()) {
            auto begun = preloading_.extract(key.bytes());
            found = pictures_.emplace(key.bytes(), upload(begun ? begun.mapped().get() : rasterise())).first;
        }
        found->second.last_frame = frame_;
        return found->second;
    }

    // Starts rasterising a picture on another thread, so `rasterise` must own all the data that it reads.
    template <class Rasterise>
    void preload(const PictureKey& key, const Rasterise& rasterise) {
        if (pictures_.contains(key.bytes()) || preloading_.contains(key.bytes())) return;
        // Some preloaded pictures are never drawn, so clear the list when full. Those still needed are
        // requested again.
        if (preloading_.size() == most_preloading) preloading_.clear();
        preloading_.emplace(key.bytes(), std::async(std::launch::async, rasterise));
    }

    // If over budget, drops the least recently used textures, but none used in the last frame.
    void next_frame(std::size_t budget_bytes);
    void clear();

    int size() const { return static_cast<int>(pictures_.size()); }
    int created() const { return created_; }

private:
    static constexpr std::size_t most_preloading = 48;

    Picture upload(const Surface& surface);

    SDL_Renderer* renderer_;
    std::unordered_map<std::string, Picture> pictures_;
    std::unordered_map<std::string, std::future<Surface>> preloading_;
    std::size_t bytes_ = 0;
    std::int64_t frame_ = 0;
    int created_ = 0;
};

}  // namespace sg
