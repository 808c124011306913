// Seeded draws: pinned, bounded, unbiased, and apart for each stream.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <array>
#include <vector>

#include "core/rng.hpp"

namespace sg {
namespace {

std::vector<int> draws(std::uint64_t seed, Stream stream) {
    Rng rng(seed, stream);
    return {rng.below(1000), rng.below(1000), rng.below(1000), rng.below(1000)};
}

TEST(Rng, ASeedGivesTheSameDrawsEverywhere) {
    EXPECT_EQ(draws(1, Stream::Opponent), (std::vector{878, 825, 464, 165}));
}

TEST(Rng, StreamsAndBothHalvesOfTheSeedMatter) {
    EXPECT_NE(draws(1, Stream::Opponent), draws(1, Stream::Cosmetic));
    EXPECT_NE(draws(1, Stream::Opponent), draws(2, Stream::Opponent));
    EXPECT_NE(draws(1, Stream::Opponent), draws(1 + (1ULL << 32U), Stream::Opponent));
}

TEST(Rng, DrawsStayInBounds) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Rng rng(seed, Stream::Opponent);
        const int bound = *rc::gen::inRange(1, 2'000'000'000);
        const int draw = rng.below(bound);
        const double unit = rng.unit();
        return draw >= 0 && draw < bound && unit >= 0 && unit < 1 && rng.percent(100) && !rng.percent(0);
    }));
}

TEST(Rng, ALargeBoundHasNoModuloBias) {
    // A bare remainder would put 3/4 of the draws in the lower two thirds.
    Rng rng(1, Stream::Opponent);
    int low = 0;
    for (int draw = 0; draw < 9000; ++draw) low += rng.below(3 << 29) < (2 << 29) ? 1 : 0;
    EXPECT_NEAR(low, 6000, 150);
}

TEST(Rng, WeightsSetTheOddsAndZeroIsNeverDrawn) {
    Rng rng(1, Stream::Opponent);
    std::array<int, 4> counts{};
    for (int draw = 0; draw < 4000; ++draw) counts.at(rng.weighted(std::array{0, 1, 0, 3})) += 1;
    EXPECT_EQ(counts[0] + counts[2], 0);
    EXPECT_NEAR(counts[1], 1000, 100);
}

}  // namespace
}  // namespace sg
