#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <sstream>

#include "support/drawn_hand.hpp"

namespace sg::vision {
namespace {

HandShape shape_of(const Joints& joints) {
    return vision::shape_of(measure_fingers(joints, joints));
}

TEST(HandShape, IsTheSameAtAnyAngleSizeAndHandedness) {
    for (auto [pose, shape] :
         {std::pair{fist_pose, HandShape::Fist}, {open_pose, HandShape::Open}, {vee_pose, HandShape::Vee}}) {
        for (int step = 0; step < 24; ++step) {
            pose.thumb_out = shape != HandShape::Fist && step % 2 == 0;
            Joints joints =
                posed_hand(pose, {-40, 900}, static_cast<float>(5 + 30 * step), static_cast<float>(step));
            EXPECT_EQ(shape_of(joints), shape) << step;
            for (Joint& joint : joints) joint.x = -joint.x;
            EXPECT_EQ(shape_of(joints), shape) << step;
            // Edge on.
            for (Joint& joint : joints) std::swap(joint.x, joint.z);
            EXPECT_EQ(shape_of(joints), shape) << step;
        }
    }
}

TEST(HandShape, AThumbsUpIsNoRockAtAnyAngle) {
    for (int step = 0; step < 24; ++step)
        EXPECT_EQ(shape_of(posed_hand(thumbs_up_pose, {}, 100, static_cast<float>(step))), HandShape::Unsure);
}

TEST(HandShape, ARaisedThumbIsNoRockEvenIfOnlyThePictureShowsIt) {
    const Joints fist = posed_hand(fist_pose);
    const auto seen_at = [&](float angle) {
        return vision::shape_of(measure_fingers(posed_hand(thumbs_up_pose, {}, 100, angle), fist));
    };
    EXPECT_EQ(seen_at(1.4F), HandShape::Unsure);
    // The model often makes up a thumb that hangs below a fist, where it is hidden.
    EXPECT_EQ(seen_at(-1.4F), HandShape::Fist);
}

TEST(HandShape, SidewaysScissorsAreReadThoughTheirFingersLookAlikeInThePicture) {
    const Joints seen = posed_hand({.curl = {0, 0.15F, 0.25F, 0.2F}});
    const Joints solid = posed_hand({.curl = {0, 0.35F, 0.7F, 0.6F}});
    EXPECT_NE(shape_of(seen), HandShape::Vee);
    EXPECT_EQ(vision::shape_of(measure_fingers(seen, solid)), HandShape::Vee);
}

TEST(HandShape, EveryOtherChoiceOfFingersIsUnsure) {
    for (unsigned curled = 0; curled < 16; ++curled) {
        Pose pose;
        for (unsigned finger = 0; finger < 4; ++finger)
            pose.curl[finger] = static_cast<float>(curled >> finger & 1U);
        const bool a_throw = curled == 0 || curled == 0b1100 || curled == 0b1111;
        EXPECT_EQ(shape_of(posed_hand(pose)) != HandShape::Unsure, a_throw) << curled;
    }
}

TEST(HandShape, SpockIsNotPaperButAFlatOrSpreadHandIs) {
    EXPECT_EQ(shape_of(posed_hand({.lean = {-0.2F, -0.22F, 0.3F, 0.3F}})), HandShape::Unsure);
    EXPECT_EQ(shape_of(posed_hand({.lean = {0, 0, 0, 0}})), HandShape::Open);
    EXPECT_EQ(shape_of(posed_hand({.lean = {-0.4F, -0.1F, 0.2F, 0.6F}})), HandShape::Open);
}

TEST(HandShape, AClosingHandIsUnsureBetweenPaperAndRock) {
    std::vector<HandShape> shapes;
    for (int step = 0; step <= 50; ++step) {
        const float curl = static_cast<float>(step) / 50;
        const HandShape shape = shape_of(posed_hand({.curl = {curl, curl, curl, curl}}));
        if (shapes.empty() || shapes.back() != shape) shapes.push_back(shape);
    }
    EXPECT_EQ(shapes, (std::vector{HandShape::Open, HandShape::Unsure, HandShape::Fist}));
}

TEST(HandShape, JointsAllInOnePlaceAreUnsure) {
    EXPECT_EQ(shape_of(Joints{}), HandShape::Unsure);
}

TEST(HandShape, LandmarksOfRealHandsReadAsTheirPhotographsAreLabelled) {
    const std::map<std::string, HandShape> shapes{
        {"rock", HandShape::Fist}, {"paper", HandShape::Open}, {"scissors", HandShape::Vee}};
    std::ifstream file(SG_SOURCE_DIR "/tests/fixtures/hand_landmarks.txt");
    int hands = 0;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('#')) continue;
        std::istringstream fields(line);
        std::string label;
        Joints joints;
        fields >> label;
        for (Joint& joint : joints) fields >> joint.x >> joint.y >> joint.z;
        EXPECT_EQ(shape_of(joints), shapes.at(label)) << line;
        ++hands;
    }
    EXPECT_EQ(hands, 60);
}

}  // namespace
}  // namespace sg::vision
