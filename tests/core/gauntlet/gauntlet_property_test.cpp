// What holds for any build: random effects of every kind and size, played at random.
#include <gtest/gtest.h>

#include <numeric>

#include "core/gauntlet/gauntlet_samples.hpp"

namespace sg::gauntlet {
namespace {

constexpr int trials = 40;

RunState state_with_relics(const Content& content, std::uint64_t seed, const std::vector<int>& relics) {
    RunState state = opening_state(content, {.seed = seed});
    for (const int relic : relics)
        state.hero = after_taking(content, state.hero, {Card::Kind::Relic, 0, relic});
    return state;
}

std::vector<int> some_relics(const Content& content, Rng& rng) {
    std::vector<int> relics(content.relics.size());
    std::iota(relics.begin(), relics.end(), 0);
    relics = rng.shuffled(relics);
    relics.resize(rng.below(12));
    return relics;
}

void expect_in_bounds(const Content& content, const RunView& view) {
    const Fight& fight = view.fight;
    EXPECT_TRUE((Range{view.phase == Phase::Lost ? 0 : 1, view.hero.max_health}.contains(view.hero.health)));
    EXPECT_TRUE((Range{0, Hero::most_coins}.contains(view.hero.coins)));
    if (view.phase != Phase::Fight) return;
    EXPECT_TRUE((Range{1, fight.foe.max_health}.contains(fight.foe.health)));
    EXPECT_TRUE((Range{0, fight.foe.meter - 1}.contains(fight.suspicion)));
    EXPECT_LE(fight.round(), content.balance.last_round + 6);
    EXPECT_TRUE(std::ranges::any_of(fight.suspects, [&](const Suspect& suspect) {
        return !suspect.struck && fits_history(content, fight, suspect.habit);
    }));
}

TEST(GauntletProperties, EveryRunEndsInBoundsAndResumesFromAnyMove) {
    int furthest_act = 0;
    for (std::uint64_t seed = 0; seed < trials && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Rng rng(seed, Stream::SimulatedPlayer);
        const Content content = random_content(rng);
        gauntlet::Run run(content, state_with_relics(content, seed, some_relics(content, rng)));
        while (!run.view().over() && !HasFailure()) {
            const std::uint64_t before = run.view().checksum();
            if (!run.play(random_move(rng))) {
                ASSERT_EQ(run.view().checksum(), before);
                continue;
            }
            expect_in_bounds(content, run.view());
            gauntlet::Run resumed(content, run.checkpoint());
            resumed.replay(parse_moves(moves_text(run.moves_since_checkpoint())));
            ASSERT_EQ(resumed.view().checksum(), run.view().checksum());
        }
        furthest_act = std::max(furthest_act, run.view().act);
    }
    EXPECT_EQ(furthest_act, 1);
}

TEST(GauntletProperties, TheOrderOfGainingRelicsNeverMatters) {
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        Rng rng(seed, Stream::SimulatedPlayer);
        Content content = random_content(rng);
        // A relic that acts once says so, and may meet a full or an empty purse or health bar.
        for (Relic& relic : content.relics)
            std::erase_if(relic.effects,
                          [&](const Effect& effect) { return effect.trigger == Trigger::Pickup; });
        std::erase_if(content.relics, [](const Relic& relic) { return relic.effects.empty(); });
        const std::vector<int> relics = some_relics(content, rng);
        gauntlet::Run one(content, state_with_relics(content, seed, relics));
        gauntlet::Run other(content, state_with_relics(content, seed, rng.shuffled(relics)));
        while (!one.view().over()) {
            const Move move = random_move(rng);
            ASSERT_EQ(one.play(move), other.play(move));
        }
        ASSERT_EQ(one.view().checksum(), other.view().checksum());
    }
}

TEST(GauntletProperties, EveryNodeOfAMapCanBeReachedAndNoPathsCross) {
    Rng rng(1, Stream::Map);
    const Content content = random_content(rng);
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        const RunView view{opening_state(content, {.seed = seed})};
        const std::vector<std::vector<bool>> reachable = view.reachable_nodes();
        for (std::size_t floor = 0; floor < view.map.size(); ++floor) {
            std::vector<int> links;
            for (const Node& node : view.map[floor])
                links.insert(links.end(), node.next.begin(), node.next.end());
            ASSERT_TRUE(std::ranges::is_sorted(links));
            ASSERT_EQ(std::ranges::count(reachable[floor], true), std::ssize(view.map[floor]));
        }
    }
}

}  // namespace
}  // namespace sg::gauntlet
