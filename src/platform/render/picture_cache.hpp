// Caches pictures by content. They are made on first use and dropped when long unused.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>

#include "engine/geometry.hpp"
#include "platform/render/raster_threads.hpp"
#include "platform/threads.hpp"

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

class PictureCache {
public:
    // How long a frame may wait for the other threads, in all. If empty, it waits for as long as they take.
    using Patience = std::optional<std::chrono::steady_clock::duration>;
    // It runs on another thread, so it must own all the data that it reads.
    using Job = std::function<Picture()>;

    struct Found {
        SharedPicture picture;  // null if there is nothing to show yet
        float opacity = 1;      // a picture that was missing for some frames fades in
    };

    explicit PictureCache(bool threaded = has_threads()) : threads_(threaded) {}

    // For a picture that is quick to make. It is rasterised at once, on this thread.
    template <class Rasterise>
    SharedPicture get(const PictureKey& key, const Rasterise& rasterise) {
        Entry& entry = use(key);
        if (!entry.picture) keep(entry, rasterise());
        return entry.picture;
    }
    // For a picture that is slow to make. If it is not ready in time, returns the last picture that was
    // found in the same `family`, such as the same art at another size.
    Found request(const PictureKey& key, const PictureKey& family, const Job& job);
    // Starts a picture that will soon be needed.
    void preload(const PictureKey& key, const Job& job);

    // If over budget, drops the least recently used pictures, but none used in the last frame.
    void next_frame(std::size_t budget_bytes, Patience patience = {});
    void clear();

    bool is_ready(const PictureKey& key) const;
    int size() const { return static_cast<int>(entries_.size()); }
    int created() const { return created_; }

private:
    struct Entry {
        SharedPicture picture;
        std::shared_ptr<RasterJob> job;  // until the picture is ready
        std::future<Picture> result;
        std::optional<std::int64_t> needed_since;  // the frame that first asked for it, other than to preload
        std::int64_t ready_since = 0;
        bool missed = false;  // a frame was drawn with nothing in its place
        std::int64_t last_frame = 0;
    };

    Entry& use(const PictureKey& key);
    void keep(Entry& entry, Picture picture);
    static void prepare(Entry& entry, const Job& job);
    void wait_for(Entry& entry);
    void collect_finished();
    void evict_down_to(std::size_t budget_bytes);

    std::unordered_map<std::string, Entry> entries_;
    std::unordered_map<std::string, std::weak_ptr<const Picture>> latest_in_family_;
    Patience patience_;
    std::size_t bytes_ = 0;
    std::int64_t frame_ = 0;
    int created_ = 0;
    RasterThreads threads_;
};

}  // namespace sg
