// Game speed and the frame cap at any refresh rate.
#include <gtest/gtest.h>

#include "engine/frame_clock.hpp"

namespace sg {
namespace {

TEST(FrameClock, TheGameRunsAtOneSpeedAtAnyRefreshRate) {
    for (const int hertz : {30, 60, 144, 240}) {
        FrameClock clock;
        int steps = 0;
        for (int frame = 0; frame < 10 * hertz; ++frame) steps += clock.steps_after(1.0 / hertz);
        EXPECT_EQ(steps, 1200) << hertz;
    }
}

TEST(FrameClock, ALongStallIsDropped) {
    FrameClock clock;
    EXPECT_EQ(clock.steps_after(60), 30);
    EXPECT_EQ(clock.steps_after(0), 0);
}

TEST(FrameClock, TheFrameRateIsCappedWithoutVsync) {
    FrameClock clock;
    double now = 0;
    for (int frame = 0; frame < 600; ++frame) now += clock.rest_at(now, 1.0 / 60);
    EXPECT_NEAR(now, 10, 1e-6);
}

TEST(FrameClock, ALateFrameIsMadeUpForByOnePeriodAtMost) {
    FrameClock clock;
    EXPECT_EQ(clock.rest_at(100, 0.25), 0);
    EXPECT_EQ(clock.rest_at(100, 0.25), 0);
    EXPECT_EQ(clock.rest_at(100, 0.25), 0.25);
}

}  // namespace
}  // namespace sg
