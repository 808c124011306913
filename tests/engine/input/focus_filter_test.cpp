// What reaches the game as its window loses and gains the focus.
#include "engine/input/focus_filter.hpp"

#include <gtest/gtest.h>

#include "engine/draw_schedule.hpp"

namespace sg {
namespace {

struct WindowFocus : testing::Test {
    using Kind = PointerChanged::Kind;

    // Returns how many of a frame's events, and of those that were waiting, get through.
    std::size_t frame(const std::vector<DeviceEvent>& events, double seconds = 0.03) {
        return focus.filter(events, seconds).size();
    }

    FocusFilter focus;
};

TEST_F(WindowFocus, TheMouseDoesNothingOverAWindowInTheBackground) {
    frame({FocusLost{}});
    EXPECT_EQ(frame({PointerChanged{Kind::Moved}, WheelTurned{1}}), 0U);
}

TEST_F(WindowFocus, TheClickThatBringsItBackIsDroppedInEitherOrderAndTheNextCounts) {
    const DeviceEvent press = PointerChanged{Kind::Pressed};
    const DeviceEvent release = PointerChanged{Kind::Released};
    for (const std::vector<DeviceEvent>& events :
         {std::vector<DeviceEvent>{press, FocusGained{}, release}, {FocusGained{}, press, release}}) {
        frame({FocusLost{}});
        EXPECT_EQ(frame(events, 0.2), 1U);
        EXPECT_EQ(frame({press, release}, 0.2), 2U);
    }
}

TEST_F(WindowFocus, LosingItEndsADrag) {
    frame({PointerChanged{Kind::Pressed, {1, 1}}, PointerChanged{Kind::Moved, {5, 6}}});
    const auto ended = std::get<PointerChanged>(focus.filter({FocusLost{}}, 0).at(0));
    EXPECT_EQ(ended.kind, Kind::Released);
    EXPECT_EQ(ended.at, (Vec2{5, 6}));
}

TEST_F(WindowFocus, AKeyHeldSinceAnotherWindowNeitherPressesNorTypes) {
    frame({FocusGained{}});
    EXPECT_EQ(frame({KeyChanged{Key::Digit1}, TextTyped{"1"}}, 0.4), 0U);
    for (int repeat = 0; repeat < 30; ++repeat) {
        const std::vector<DeviceEvent> passed =
            focus.filter({KeyRepeated{Key::Digit1}, TextTyped{"1"}}, 0.03);
        ASSERT_EQ(passed.size(), 1U);
        EXPECT_TRUE(std::holds_alternative<KeyRepeated>(passed[0]));
    }
    EXPECT_EQ(frame({KeyChanged{Key::Digit1, false}, KeyChanged{Key::Digit1}, TextTyped{"1"}}), 3U);
}

TEST_F(WindowFocus, ARealPressJustAfterItCountsWhetherTappedOrHeld) {
    frame({FocusGained{}});
    EXPECT_EQ(frame({KeyChanged{Key::A}, KeyChanged{Key::A, false}}), 2U);
    frame({FocusGained{}});
    EXPECT_EQ(frame({KeyChanged{Key::A}}), 0U);
    EXPECT_EQ(frame({}, 0.13), 1U);
    EXPECT_EQ(frame({KeyChanged{Key::S}}), 1U);
}

TEST(DrawSchedule, AWindowDrawsSeldomInTheBackgroundAndHardlyEverUnseen) {
    const auto frames_in_six_seconds = [](bool focused, bool seen) {
        DrawSchedule schedule;
        int frames = 0;
        for (int tick = 1; tick <= 48; ++tick) {
            const double now = tick / 8.0;
            if (!schedule.due(now, focused)) continue;
            frames += 1;
            schedule.note_drawn(now, focused, seen);
        }
        return frames;
    };
    EXPECT_EQ(frames_in_six_seconds(true, false), 48);
    EXPECT_EQ(frames_in_six_seconds(false, true), 24);
    EXPECT_EQ(frames_in_six_seconds(false, false), 2);
}

}  // namespace
}  // namespace sg
