#include <gtest/gtest.h>

#include "lab/camera/find_hand.hpp"
#include "store/files/folders.hpp"
#include "support/drawn_hand.hpp"
#include "vision/tracker.hpp"

namespace sg::vision {
namespace {

class HandSearch : public testing::Test {
protected:
    HandShape shape_in(const Image& image) const {
        const std::optional<Hand> hand = find_hand(models, Picture(image));
        return hand ? hand->shape : HandShape::Absent;
    }

    HandShape after(int frames, const Image& image) {
        for (int frame = 1; frame < frames; ++frame) tracker.see(image);
        return tracker.see(image).shape;
    }

    HandModels models = load_module(asset_folder()).load_models(asset_folder());
    Tracker tracker{models};
    Image hanging_hand = drawn_hand(posed_hand(open_pose, {500, 280}, 90, 3));
    Image both_hands = drawn_hand(posed_hand(vee_pose, {170, 260}, 100), hanging_hand);
};

TEST_F(HandSearch, FindsASmallTurnedHandInTheDark) {
    Image image = drawn_hand(posed_hand(vee_pose, {500, 150}, 36, 1));
    for (std::uint8_t& value : image.rgb) value /= 7;
    EXPECT_EQ(shape_in(image), HandShape::Vee);
}

TEST_F(HandSearch, AThumbsUpIsAHandButNoThrow) {
    const Image image = drawn_hand(posed_hand(thumbs_up_pose, {260, 300}, 120, 1.2F));
    EXPECT_EQ(shape_in(image), HandShape::Unsure);
    EXPECT_EQ(after(4, image), HandShape::Unsure);
}

TEST_F(HandSearch, ReadsTheRaisedHandAndNotTheHangingOne) {
    EXPECT_EQ(shape_in(both_hands), HandShape::Vee);
}

TEST_F(HandSearch, TheTrackerFollowsAChangeOfShapeAndLetsGoAtOnce) {
    EXPECT_EQ(after(2, drawn_hand(posed_hand(open_pose))), HandShape::Open);
    EXPECT_EQ(after(2, drawn_hand(posed_hand(vee_pose, {340, 380}))), HandShape::Vee);
    EXPECT_EQ(after(1, plain_wall()), HandShape::Absent);
}

TEST_F(HandSearch, TheTrackerMovesToAHandThatIsRaisedLater) {
    EXPECT_EQ(after(4, hanging_hand), HandShape::Open);
    EXPECT_EQ(after(9, both_hands), HandShape::Vee);
}

}  // namespace
}  // namespace sg::vision
