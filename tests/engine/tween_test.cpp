// Tweens, timed calls and glides.
#include <gtest/gtest.h>

#include "engine/tween.hpp"

namespace sg {
namespace {

void run_steps(Tweens& tweens, int steps) {
    for (int step = 0; step < steps; ++step) tweens.step();
}

TEST(Tweens, AnEaseOutOf300MillisecondsEndsExactlyOnTime) {
    Tweens tweens;
    float scale = 0;
    tweens.move("scale", scale, {0.5F, 1, 0.3F});
    EXPECT_EQ(scale, 0.5F);
    run_steps(tweens, 18);
    EXPECT_NEAR(scale, 0.9375F, 1e-4F);
    run_steps(tweens, 17);
    EXPECT_EQ(tweens.size(), 1);
    run_steps(tweens, 1);
    EXPECT_EQ(scale, 1);
    EXPECT_EQ(tweens.size(), 0);
}

TEST(Tweens, ANewTweenReplacesTheOneOnItsValue) {
    Tweens tweens;
    float value = 0;
    tweens.move("value", value, {0, 9, 1});
    tweens.move("value", value, {0, 2, 0});
    run_steps(tweens, 5);
    EXPECT_EQ(value, 2);
}

TEST(Tweens, FinishingMakesEveryCallInOrderAndEndsWhatTheyStart) {
    Tweens tweens;
    std::vector<int> calls;
    float value = 0;
    tweens.after("call", 3, [&] {
        calls.push_back(3);
        tweens.move("value", value, {0, 7, 5});
    });
    tweens.after("call", 1, [&] {
        calls.push_back(1);
        tweens.after("call", 1, [&] { calls.push_back(2); });
    });
    tweens.finish();
    EXPECT_EQ(calls, (std::vector{1, 2, 3}));
    EXPECT_EQ(value, 7);
}

TEST(Tweens, CallsDueTogetherAreMadeInTheOrderGiven) {
    Tweens tweens;
    std::vector<int> calls;
    for (const int call : {1, 2, 3}) tweens.after("call", 0, [&calls, call] { calls.push_back(call); });
    tweens.step();
    EXPECT_EQ(calls, (std::vector{1, 2, 3}));
}

TEST(Tweens, MovesAndPendingCallsReportTheirProgress) {
    Tweens tweens;
    float value = 0;
    tweens.after("ring", 1, [] {});
    tweens.move("grow", value, {.seconds = 0.5F});
    run_steps(tweens, 30);
    const std::vector<TweenInfo> running = tweens.inspect();
    ASSERT_EQ(running.size(), 2U);
    EXPECT_EQ(running[0].name, "grow");
    EXPECT_NEAR(running[0].progress, 0.5F, 1e-4F);
    EXPECT_EQ(running[1].name, "ring");
    EXPECT_NEAR(running[1].progress, 0.25F, 1e-4F);
}

TEST(Tweens, DrivenTweensShareOneClock) {
    Tweens scene;
    Tweens actor;
    scene.drive(actor);
    float value = 0;
    std::vector<int> calls;
    scene.after("start", 0, [&] { actor.move("grow", value, {0, 120, 1, ease::linear}); });
    scene.after("second", 2, [&] { calls.push_back(2); });
    for (const int due : {1, 3})
        actor.after("other", static_cast<float>(due), [&calls, due] { calls.push_back(due); });
    run_steps(scene, 2);
    EXPECT_NEAR(value, 1, 1e-4F);
    scene.finish();
    EXPECT_EQ(calls, (std::vector{1, 2, 3}));
    EXPECT_EQ(value, 120);
}

TEST(Tweens, AGlideReachesItsTargetExactly) {
    Glide glide;
    glide.step_toward(100);
    EXPECT_FLOAT_EQ(glide.value(), 15);
    for (int step = 0; step < 120; ++step) glide.step_toward(100);
    EXPECT_EQ(glide.value(), 100);
}

}  // namespace
}  // namespace sg
