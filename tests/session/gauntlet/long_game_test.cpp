// What runs unlock and leave behind: feats, lessons, finds and builds.
#include "session/gauntlet/gauntlet_visit.hpp"

namespace sg::gauntlet {
namespace {

struct LongGame : GauntletVisit {
    LongGame() {
        files.write("feats.toml", R"(feat = [{ id = 'first_run', measure = 'runs', at_least = 1 },
            { id = 'victor', measure = 'runs_won', at_least = 1 }, { id = 'loser', measure = 'runs_lost', at_least = 2 },
            { id = 'climber', measure = 'tier_won', at_least = 2 }, { id = 'streak', measure = 'wins', at_least = 2 }])");
        files.write("gloves.toml", R"(glove = [{ id = 'rookie', special = 'laser', health = 100, coins = 0 },
            { id = 'silk', special = 'laser', health = 50, coins = 9, feat = 'victor' }])");
        relaunch();
    }
    std::string feats() {
        std::string ids;
        for (const auto& [id, run] : live().progress().feats) ids += id + " ";
        return ids;
    }
    void give_up() { play({Move::Kind::GiveUp}); }
};

TEST_F(LongGame, EachFeatIsEarnedByTheMoveThatReachesItsCountAndIsKept) {
    live().start_fresh(0);
    advance(2);
    EXPECT_EQ(feats(), "");
    advance(1);
    EXPECT_EQ(feats(), "streak ");
    give_up();
    EXPECT_EQ(feats(), "first_run streak ");
    const std::int64_t first = live().run_id();
    live().start_fresh(0);
    advance();
    EXPECT_EQ(feats(), "first_run streak victor ");
    live().start_fresh(1);
    advance();
    EXPECT_EQ(feats(), "climber first_run streak victor ");
    live().start_fresh(0);
    give_up();
    relaunch();
    EXPECT_EQ(feats(), "climber first_run loser streak victor ");
    EXPECT_EQ(live().progress().feats.at("streak"), first);
}

TEST_F(LongGame, ACustomRunEarnsNoFeatAndCountsTowardNone) {
    live().start_fresh(0);
    play({Move::Kind::SetCoins, 5});
    advance();
    live().start_fresh(0);
    advance(1);
    EXPECT_EQ(live().progress().wins, 1);
    EXPECT_EQ(feats(), "");
}

TEST_F(LongGame, OnlyAFreshRunLocksRelicsAndGlovesAndOnlyUntilTheirFeats) {
    EXPECT_FALSE(live().start_fresh(0, 1) || live().start_seeded(0, 1, 2));
    ASSERT_TRUE(live().start_daily());
    EXPECT_TRUE(live().view().setup.locked.empty());
    ASSERT_TRUE(live().start_fresh(0));
    EXPECT_EQ(live().view().setup.locked, std::vector{1});
    advance();
    ASSERT_TRUE(live().start_fresh(0, 1));
    EXPECT_TRUE(live().view().setup.locked.empty());
    EXPECT_EQ(live().view().hero.max_health, 50);
}

TEST_F(LongGame, ASeededRunHasEveryGloveAndRelicAndNoLessons) {
    ASSERT_TRUE(live().start_seeded(0, 5, 1));
    EXPECT_EQ(live().view().setup, (RunSetup{.kind = RunKind::Seeded, .seed = 5, .glove = 1}));
}

TEST_F(LongGame, FreshRunsHaveLessonsUntilThreeFightsAreWon) {
    live().start_fresh(0);
    advance();
    relaunch();
    EXPECT_EQ(live().progress().fights_won, 2);
    live().start_fresh(0);
    EXPECT_TRUE(live().view().setup.lessons);
    while (live().progress().fights_won == 2) advance(1);
    give_up();
    live().start_fresh(0);
    EXPECT_FALSE(live().view().setup.lessons);
}

TEST_F(LongGame, AResultKeepsItsBuildItsSeedAndWhatEndedIt) {
    live().start_seeded(0, 5, 1);
    play({Move::Kind::AddRelic, 1});
    play({Move::Kind::AddAffix, 0, 1});
    play({Move::Kind::AddAffix, 2, 1, 50});
    advance(1);
    while (live().in_progress())
        play({Move::Kind::Throw, index_of(shifted(live().view().fight.sign.value(), 2))});
    relaunch();
    const RunResult& result = live().progress().history.at(0);
    EXPECT_EQ(
        result.build,
        (FinalBuild{"silk", {"magnifier"}, {{"rock"}, {"paper", 1, {"crit"}}, {"scissors"}, {"laser"}}}));
    EXPECT_EQ(result.setup.seed, 5U);
    EXPECT_EQ(result.killer + " " + result.killer_habit, "blinker honest");
    EXPECT_EQ(live().progress().bestiary.at("blinker"), (BestiaryEntry{1, 0, {"honest"}}));
}

TEST(GauntletGains, ARightCallAddsItsHabitAndAWrongOneDoesNot) {
    const Content content{.habits = {{"copy"}}, .enemies = {{"parrot"}}};
    RunView view;
    view.phase = Phase::Fight;
    TurnReport& turn = view.last_turn.emplace();
    turn.called = 0;
    turn.blow.outcome = Outcome::Loss;
    EXPECT_TRUE(gains_of(content, {}, {Move::Kind::Call}, view, 1, {}).empty());
    turn.blow.outcome = Outcome::Win;
    EXPECT_EQ(gains_of(content, {}, {Move::Kind::Call}, view, 1, {}).entry.habits, Ids{"copy"});
}

TEST(GauntletGains, RelicsAndEventsAreAddedWhenFirstSeen) {
    const Content content{.relics = {{"old"}, {"new"}, {"unseen"}}, .events = {{"doors"}}};
    RunView view;
    view.relics_offered = {0, 1};
    view.events_met = {0};
    const Gains gains = gains_of(content, {.relics = {"old"}}, {}, view, 1, {});
    EXPECT_EQ(gains.relics, Ids{"new"});
    EXPECT_EQ(gains.events, Ids{"doors"});
}

}  // namespace
}  // namespace sg::gauntlet
