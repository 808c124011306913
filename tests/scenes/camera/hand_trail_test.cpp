#include "scenes/camera/hand_trail.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace sg {
namespace {

// Two seconds of frames, with SHOOT at 1.35 s. `height_at` gives the hand's height in palms at a time.
HandTrail trail_of(int frames_a_second, auto height_at, HandShape counted = HandShape::Fist,
                   HandShape thrown = HandShape::Fist, float palm = 0.2F) {
    HandTrail trail;
    for (int frame = 0; frame < 2 * frames_a_second; ++frame) {
        const float seconds = static_cast<float>(frame) / static_cast<float>(frames_a_second);
        Sighting sighting{.preview = {320, 240}, .shape = seconds > 1.35F ? thrown : counted};
        sighting.joints.assign(Sighting::hand_joints, {0.5F, 0.5F - palm * height_at(seconds)});
        sighting.joints[0].y += palm;
        trail.add(sighting, seconds > 1.35F);
    }
    return trail;
}

TEST(HandTrail, APumpTakesPartAndATremorDoesNotAtAnyDistanceAndFrameRate) {
    for (const int rate : {6, 10, 15, 30, 60}) {
        for (const float palm : {0.05F, 0.4F}) {
            const auto swung = [&](float palms) {
                const auto height = [&](float at) { return at < 1.35F ? palms * std::sin(14 * at) : 0; };
                return trail_of(rate, height, HandShape::Fist, HandShape::Fist, palm)
                    .took_part(HandShape::Fist);
            };
            EXPECT_TRUE(swung(0.25F)) << rate;
            EXPECT_FALSE(swung(0.1F)) << rate;
        }
    }
}

TEST(HandTrail, ADriftAJumpOrAStrayFrameIsNoPump) {
    EXPECT_FALSE(trail_of(30, [](float at) { return at; }).took_part(HandShape::Fist));
    EXPECT_FALSE(trail_of(30, [](float at) { return at > 1 ? 2.0F : 0; }).took_part(HandShape::Fist));
    EXPECT_FALSE(trail_of(30, [](float at) { return at == 1 ? 2.0F : 0; }).took_part(HandShape::Fist));
}

TEST(HandTrail, AStillFistThatOpensOnShootTakesPartButAHandThatOnlyBecomesReadableDoesNot) {
    const auto still = [](float /*at*/) { return 0.0F; };
    for (const HandShape counted : {HandShape::Fist, HandShape::Vee, HandShape::Unsure, HandShape::Absent})
        EXPECT_EQ(trail_of(30, still, counted, HandShape::Vee).took_part(HandShape::Vee),
                  counted == HandShape::Fist);
}

}  // namespace
}  // namespace sg
