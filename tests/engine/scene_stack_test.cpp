// Which scenes run, and how long scenes and entities live.
#include <gtest/gtest.h>

#include "engine/scene_stack.hpp"

namespace sg {
namespace {

struct CountingScene final : Scene {
    bool dialog = false;
    int updates = 0;
    int animations = 0;

    std::string_view name() const override { return "counting"; }
    bool is_dialog() const override { return dialog; }
    void handle(const Input& /*input*/) override {}
    void update() override { updates += 1; }
    void animate() override { animations += 1; }
    void draw(Canvas& /*canvas*/) const override {}
};

struct Blink final : Transient {
    explicit Blink(float seconds) {
        tweens().after("call", seconds, [] {});
    }
    std::string_view name() const override { return "blink"; }
    Rect bounds(const Look& /*look*/) const override { return {}; }
    void draw(Canvas& /*canvas*/) const override {}
};

struct Scenes : testing::Test {
    CountingScene& open() {
        stack.push(std::make_unique<CountingScene>());
        return dynamic_cast<CountingScene&>(*stack.top());
    }
    void run(int steps) {
        for (int step = 0; step < steps; ++step) stack.step();
    }

    SceneStack stack;
};

TEST_F(Scenes, InputMovesToTheNewTopAtOnce) {
    const Scene& first = open();
    open();
    stack.pop();
    EXPECT_EQ(stack.top(), &first);
    stack.clear();
    EXPECT_EQ(stack.top(), nullptr);
}

TEST_F(Scenes, UnderADialogASceneAnimatesButDoesNotUpdate) {
    const CountingScene& under = open();
    open().dialog = true;
    run(60);
    EXPECT_EQ(under.updates, 0);
    EXPECT_EQ(under.animations, 60);
}

TEST_F(Scenes, UnderAnotherDialogADialogRests) {
    CountingScene& under = open();
    under.dialog = true;
    open().dialog = true;
    run(60);
    EXPECT_EQ(under.animations, 0);
}

TEST_F(Scenes, ThePaceChangesAnimationButNotUpdates) {
    for (const auto& [pace, animations] : {std::pair{0.5F, 30}, {2.0F, 120}}) {
        const CountingScene& scene = open();
        for (int step = 0; step < 60; ++step) stack.step(pace);
        EXPECT_EQ(scene.animations, animations);
        EXPECT_EQ(scene.updates, 60);
    }
}

TEST_F(Scenes, UnderAScreenASceneRests) {
    const CountingScene& under = open();
    const CountingScene& over = open();
    run(60);
    EXPECT_EQ(under.animations, 0);
    EXPECT_EQ(over.updates, 60);
}

TEST_F(Scenes, AClosedSceneLivesUntilItHasFaded) {
    const auto token = std::make_shared<int>();
    open().tweens().after("call", 99, [token] {});
    run(60);
    stack.pop();
    run(6);
    EXPECT_EQ(token.use_count(), 2);
    run(7);
    EXPECT_EQ(token.use_count(), 1);
}

TEST_F(Scenes, InspectionListsTheOpenScenesTopFirst) {
    open().tweens().after("bottom", 1, [] {});
    open().tweens().after("top", 1, [] {});
    open();
    stack.pop();
    const std::vector<SceneInfo> scenes = stack.inspect({});
    ASSERT_EQ(scenes.size(), 2U);
    EXPECT_EQ(scenes[0].tweens.at(0).name, "top");
    EXPECT_EQ(scenes[1].tweens.at(0).name, "bottom");
}

TEST_F(Scenes, ATweenMayOpenOtherScenes) {
    CountingScene& first = open();
    first.tweens().after("call", 0, [&] {
        for (int more = 0; more < 9; ++more) open();
    });
    run(1);
    EXPECT_EQ(first.animations, 1);
    EXPECT_NE(stack.top(), &first);
}

TEST_F(Scenes, AnEntityLivesFromTheEndOfTheStepUntilItsTweensEnd) {
    open().entities().spawn<Blink>(0.1F);
    EXPECT_EQ(stack.inspect({}).front().entities.size(), 0U);
    run(12);
    EXPECT_EQ(stack.inspect({}).front().entities.size(), 1U);
    run(1);
    EXPECT_EQ(stack.inspect({}).front().entities.size(), 0U);
}

}  // namespace
}  // namespace sg
