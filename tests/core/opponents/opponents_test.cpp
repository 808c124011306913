// What each classic opponent throws after a given history.
#include <gtest/gtest.h>
#include <stdexcept>

#include "core/opponents/roster.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

using ThrowCounts = std::array<int, 3>;

// How often, in 3000 askings, the opponent answers the player's past with each throw.
ThrowCounts choices(std::string_view id, std::string_view past) {
    const auto opponent = make_opponent(id);
    for (const char letter : past) opponent->observe({throw_lettered(letter), Throw::Rock});
    Rng rng(1, Stream::Opponent);
    ThrowCounts counts{};
    for (int asking = 0; asking < 3000; ++asking) counts[index_of(opponent->choose(rng))] += 1;
    return counts;
}

constexpr ThrowCounts always_rock{3000, 0, 0};
constexpr ThrowCounts always_paper{0, 3000, 0};
constexpr ThrowCounts always_scissors{0, 0, 3000};

TEST(Opponents, RandomIsUniform) {
    for (const int count : choices("random", "rrrrrrrr")) EXPECT_NEAR(count, 1000, 90);
}

TEST(Opponents, CycleGoesRockScissorsPaper) {
    EXPECT_EQ(choices("cycle", ""), always_rock);
    EXPECT_EQ(choices("cycle", "p"), always_scissors);
    EXPECT_EQ(choices("cycle", "pp"), always_paper);
    EXPECT_EQ(choices("cycle", "ppp"), always_rock);
}

TEST(Opponents, LearningCountersTheCommonestOfTheLastTen) {
    EXPECT_EQ(choices("learning", "ppr"), always_scissors);
    EXPECT_EQ(choices("learning", "rrrrrppppp"), always_paper);
    EXPECT_EQ(choices("learning", "pppppprrrrr"), always_paper);
    EXPECT_EQ(choices("learning", "rrrrrrrpppppp"), always_scissors);
}

TEST(Opponents, LearningBreaksTiesRockThenScissorsThenPaper) {
    EXPECT_EQ(choices("learning", ""), always_paper);
    EXPECT_EQ(choices("learning", "sr"), always_paper);
    EXPECT_EQ(choices("learning", "ps"), always_rock);
}

TEST(Opponents, FrequencyIsUniformForFiveRounds) {
    for (const int count : choices("frequency", "rrrr")) EXPECT_NEAR(count, 1000, 90);
    EXPECT_EQ(choices("frequency", "rrrrr"), always_paper);
}

TEST(Opponents, FrequencyPlaysEachCounterByItsVictimsShareOfTheLastTwenty) {
    const ThrowCounts counts = choices("frequency", "s" + std::string(15, 'r') + "ppppp");
    EXPECT_EQ(counts[0], 0);
    EXPECT_NEAR(counts[1], 2250, 90);
    EXPECT_NEAR(choices("frequency", "s" + std::string(19, 'r'))[0], 150, 45);
}

TEST(Opponents, AnUnknownIdIsRefused) {
    EXPECT_THROW(make_opponent("nobody"), std::invalid_argument);
}

}  // namespace
}  // namespace sg
