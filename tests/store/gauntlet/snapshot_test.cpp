// A run's snapshot: what it keeps, and what it refuses.
#include "store/gauntlet/snapshot.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/gauntlet/run.hpp"
#include "store/gauntlet/content.hpp"
#include "support/any_move.hpp"
#include "support/small_gauntlet.hpp"

namespace sg::gauntlet {
namespace {

TEST(Snapshot, WithTheMovesSinceItGivesTheSameRunAfterEveryMove) {
    const Content content = load_content(SG_SOURCE_DIR "/assets/gauntlet");
    std::set<Phase> phases;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        gauntlet::Run run(content, {.seed = seed, .lessons = seed == 1, .locked = {0}});
        Rng rng(seed, Stream::SimulatedPlayer);
        while (!run.view().over()) {
            if (!run.play(any_move(run.view(), rng))) continue;
            const std::string text = snapshot_text(content, run.checkpoint());
            gauntlet::Run again(content, parse_snapshot(content, text));
            again.replay(parse_moves(moves_text(run.moves_since_checkpoint())));
            ASSERT_EQ(again.view().checksum(), run.view().checksum()) << text;
            ASSERT_EQ(again.view().hero, run.view().hero);
            ASSERT_EQ(again.view().setup, run.view().setup);
            ASSERT_EQ(snapshot_text(content, again.checkpoint()), text);
            phases.insert(run.view().phase);
        }
    }
    for (const Phase phase : {Phase::Fight, Phase::Offer, Phase::Vault, Phase::Event, Phase::Won})
        EXPECT_TRUE(phases.contains(phase)) << id_of(phase);
}

struct SmallSnapshot : testing::Test {
    SmallSnapshot() {
        write_small_gauntlet(folder);
        content = load_content(folder.path());
        RunState state = opening_state(content, {.locked = {1}});
        state.hero.relics = {0};
        text = snapshot_text(content, state);
    }

    ScratchFolder folder;
    Content content;
    std::string text;
};

TEST_F(SmallSnapshot, FindsItsEntriesWhereverTheyHaveMoved) {
    std::ranges::reverse(content.relics);
    const RunState state = parse_snapshot(content, text);
    EXPECT_EQ(state.hero.relics, std::vector{1});
    EXPECT_EQ(state.setup.locked, std::vector{0});
}

TEST_F(SmallSnapshot, NeedsAHeldRelicButNotALockedOne) {
    content.relics.pop_back();
    EXPECT_TRUE(parse_snapshot(content, text).setup.locked.empty());
    content.relics.clear();
    EXPECT_THROW(parse_snapshot(content, text), MissingContent);
}

TEST_F(SmallSnapshot, IsRefusedIfNoRunCanBeInThatState) {
    EXPECT_THROW(parse_snapshot(content, text.substr(0, 40)), std::runtime_error);
    for (const char* damage :
         {R"({"path": [1]})", R"({"path": [0, 0, 0, 0]})", R"({"path": [0, 0, 0, 0, 0]})", R"({"map": []})",
          R"({"map": [[{"stop": "rest", "next": []}]]})", R"({"hero": {"health": 0}})",
          R"({"hero": {"skills": []}})", R"({"act": -1})", R"({"tier": 2})", R"({"watched": "03"})",
          R"({"seed": "x"})", R"({"owed": null})"}) {
        nlohmann::json damaged = nlohmann::json::parse(text);
        damaged.merge_patch(nlohmann::json::parse(damage));
        EXPECT_THROW(parse_snapshot(content, damaged.dump()), std::runtime_error) << damage;
    }
}

}  // namespace
}  // namespace sg::gauntlet
