#include <gmock/gmock.h>

#include <numbers>

#include "support/drawn_hand.hpp"
#include "vision/exposure.hpp"

namespace sg::vision {
namespace {

// White in its top left quarter, and black elsewhere.
Picture lit_corner() {
    Image image = plain_wall(640, 480, 0);
    for (std::ptrdiff_t row = 0; row < 240; ++row)
        std::fill_n(image.rgb.begin() + row * 640 * 3, 320 * 3, 255);
    return Picture(image);
}

std::vector<long> quarters(const Crop& crop) {
    const std::vector<float> rgb = lit_corner().cut(crop, 2);
    return {std::lround(rgb[0]), std::lround(rgb[3]), std::lround(rgb[6]), std::lround(rgb[9])};
}

TEST(Picture, ACropIsTurnedAndMirroredAsAsked) {
    using testing::ElementsAre;
    EXPECT_THAT(quarters({{320, 240}, 400}), ElementsAre(1, 0, 0, 0));
    EXPECT_THAT(quarters({{320, 240}, 400, 0, true}), ElementsAre(0, 1, 0, 0));
    EXPECT_THAT(quarters({{320, 240}, 400, std::numbers::pi_v<float> / 2}), ElementsAre(0, 0, 1, 0));
}

TEST(Picture, IsBlackBeyondItsEdges) {
    EXPECT_THAT(Picture(plain_wall(1, 1)).cut({{-50, 0}, 20}, 4), testing::Each(0));
    EXPECT_THAT(Picture(plain_wall()).cut({{NAN, 0}, INFINITY}, 4), testing::Each(0));
}

TEST(Picture, ThePreviewIsMirroredAndKeepsItsProportions) {
    const Image preview = lit_corner().mirrored_preview(320);
    EXPECT_EQ(std::pair(preview.width, preview.height), std::pair(320, 240));
    EXPECT_EQ(preview.rgb[0], 0);
    EXPECT_EQ(preview.rgb[std::size_t{3} * 319], 255);
    EXPECT_EQ(Picture(plain_wall(900, 1)).mirrored_preview(320).height, 1);
}

TEST(Picture, IsTooDarkOnlyIfNothingInItIsLit) {
    EXPECT_TRUE(Picture(plain_wall(64, 48, 20)).too_dark());
    EXPECT_FALSE(lit_corner().too_dark());
}

TEST(Exposure, LevellingUndoesDimLight) {
    std::vector<float> bright = Picture(drawn_hand(posed_hand(open_pose))).cut({{320, 240}, 400}, 64);
    std::vector<float> dim = bright;
    for (float& value : dim) value /= 5;
    expose(bright, 64, Exposure::Levelled);
    expose(dim, 64, Exposure::Levelled);
    EXPECT_THAT(dim, testing::Pointwise(testing::FloatNear(0.01F), bright));
}

}  // namespace
}  // namespace sg::vision
