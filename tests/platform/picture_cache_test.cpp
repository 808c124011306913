#include "platform/render/picture_cache.hpp"

#include <gtest/gtest.h>

#include "platform/render/pixels.hpp"

namespace sg {
namespace {

class CachedPictures : public testing::Test {
protected:
    static constexpr std::size_t picture_bytes = std::size_t{4} * 8 * 8;
    static constexpr std::size_t roomy = 100 * picture_bytes;
    static constexpr std::chrono::seconds no_wait{0};

    static PictureCache::Job square(int side) {
        return [side] { return Picture{blank_surface(side, side)}; };
    }
    // A job that does not finish until `release` is set.
    PictureCache::Job held(int side) {
        return [side, gate = gate_] {
            gate.wait();
            return square(side)();
        };
    }
    // True if it had to be rasterised.
    bool use(std::string_view name) {
        const int before = cache.created();
        cache.get(PictureKey(name), square(8));
        return cache.created() > before;
    }
    PictureCache::Found request(int side, const PictureCache::Job& job) {
        return cache.request(PictureKey("rock", side), PictureKey("rock"), job);
    }

    PictureCache cache;
    std::promise<void> release;  // destroyed before the cache, which frees any job still held

private:
    std::shared_future<void> gate_ = release.get_future();
};

TEST_F(CachedPictures, WithoutThreadsAFrameWithNoTimeToSpareMakesOneAndTheNeededOneFirst) {
    PictureCache alone(false);
    alone.next_frame(roomy, no_wait);
    alone.preload(PictureKey("later"), square(8));
    EXPECT_EQ(alone.request(PictureKey("now"), PictureKey("now"), square(8)).picture, nullptr);
    alone.next_frame(roomy, no_wait);
    EXPECT_TRUE(alone.is_ready(PictureKey("now")));
    EXPECT_FALSE(alone.is_ready(PictureKey("later")));
    alone.next_frame(roomy);
    EXPECT_TRUE(alone.is_ready(PictureKey("later")));
    EXPECT_NE(alone.request(PictureKey("next"), PictureKey("next"), square(8)).picture, nullptr);
}

TEST_F(CachedPictures, AreMadeOnceUntilCleared) {
    EXPECT_TRUE(use("rock"));
    EXPECT_FALSE(use("rock"));
    cache.clear();
    EXPECT_TRUE(use("rock"));
}

TEST_F(CachedPictures, GoLongestUnusedFirstWhenOverBudget) {
    for (const std::string_view name : {"rock", "paper", "rock", "scissors"}) {
        use(name);
        cache.next_frame(2 * picture_bytes);
    }
    EXPECT_FALSE(use("rock"));
    EXPECT_TRUE(use("paper"));
}

TEST_F(CachedPictures, StayWhileInUseWhateverTheBudget) {
    use("rock");
    cache.next_frame(0);
    EXPECT_FALSE(use("rock"));
}

TEST_F(CachedPictures, OneThatWasPreloadedIsNotRasterisedAgain) {
    cache.preload(PictureKey("rock", 16), square(16));
    EXPECT_EQ(request(16, square(8)).picture->frame.x, 16);
}

TEST_F(CachedPictures, OneThatIsNeededDoesNotWaitBehindPreloads) {
    for (const char* name : {"city", "arena"}) cache.preload(PictureKey(name), held(8));
    EXPECT_EQ(request(16, square(16)).picture->frame.x, 16);
}

TEST_F(CachedPictures, ASlowOneHoldsUpNoFrameAndThenFadesIn) {
    for (int frame = 0; frame < 4; ++frame) {
        cache.next_frame(roomy, no_wait);
        EXPECT_EQ(request(8, held(8)).picture, nullptr);
    }
    release.set_value();
    for (const float opacity : {0.25F, 0.5F, 0.75F, 1.0F, 1.0F}) {
        cache.next_frame(roomy);
        EXPECT_EQ(request(8, held(8)).opacity, opacity);
    }
}

TEST_F(CachedPictures, AnotherSizeStandsInForASlowOneWhichThenAppearsAtOnce) {
    request(8, square(8));
    for (int frame = 0; frame < 4; ++frame) {
        cache.next_frame(roomy, no_wait);
        EXPECT_EQ(request(16, held(16)).picture->frame.x, 8);
    }
    release.set_value();
    cache.next_frame(roomy);
    const PictureCache::Found found = request(16, held(16));
    EXPECT_EQ(found.picture->frame.x, 16);
    EXPECT_EQ(found.opacity, 1);
}

TEST_F(CachedPictures, OneThatIsNoLongerNeededIsCancelled) {
    for (int side = 1; side <= 20; ++side) {
        cache.next_frame(roomy, no_wait);
        request(side, held(side));
    }
    EXPECT_EQ(cache.size(), 2);
}

}  // namespace
}  // namespace sg
