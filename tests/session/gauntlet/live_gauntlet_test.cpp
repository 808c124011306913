// Gauntlet through a session: starting, the order of saving and showing, and what lasts between runs.
#include "session/gauntlet/gauntlet_visit.hpp"
#include "support/bad_disks.hpp"

namespace sg::gauntlet {
namespace {

TEST_F(GauntletVisit, ARunIsOnViewAtOnceAndBlocksAnother) {
    EXPECT_EQ(told(session->take_notices()), "");
    EXPECT_FALSE(live().has_run());
    EXPECT_FALSE(live().play({Move::Kind::Go}));
    ASSERT_TRUE(live().start_fresh(0));
    EXPECT_EQ(live().view().setup, (RunSetup{.seed = 7, .lessons = true, .locked = {1}}));
    EXPECT_EQ(live().view().map.size(), 4U);
    EXPECT_FALSE(live().saving());
    EXPECT_FALSE(live().start_fresh(0) || live().start_seeded(0, 1));
    live().leave();
    EXPECT_TRUE(live().in_progress());
}

TEST_F(GauntletVisit, ALaterFreshRunHasAnotherSeed) {
    live().start_fresh(0);
    play({Move::Kind::GiveUp});
    EXPECT_TRUE(live().has_run());
    ASSERT_TRUE(live().start_fresh(0));
    EXPECT_EQ(live().view().setup.seed, Rng(RunSetup::seeds + 7, Stream::Map).below(RunSetup::seeds));
    EXPECT_TRUE(live().take_events().empty());
}

TEST_F(GauntletVisit, MovesAreTakenDuringASaveButShownOnlyAfterItInOrder) {
    live().start_seeded(0, 5);
    session->settle();
    std::optional<SlowDisk> slow(data.path());
    EXPECT_TRUE(live().play({Move::Kind::Go}));
    EXPECT_FALSE(live().play({Move::Kind::Go}));
    EXPECT_TRUE(live().play({Move::Kind::Throw, 2}));
    session->poll();
    EXPECT_TRUE(live().saving());
    EXPECT_EQ(live().view().phase, Phase::Map);
    EXPECT_TRUE(live().take_events().empty());
    EXPECT_TRUE(live().progress().bestiary.empty());

    slow.reset();
    session->settle();
    const std::vector<MoveSaved> events = live().take_events();
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0].move, Move{Move::Kind::Go});
    EXPECT_TRUE(events[0].view.fight.rounds().empty());
    EXPECT_EQ(events[1].view.fight.history.back().throws.player, Throw::Scissors);
    EXPECT_EQ(live().view().checksum(), events[1].view.checksum());
    EXPECT_FALSE(live().saving());
}

TEST_F(GauntletVisit, TheBestiaryGainsAMeetingThenAVictoryWithItsHabit) {
    live().start_fresh(0);
    advance(2);
    EXPECT_EQ(live().progress().bestiary, (Bestiary{{"blinker", {1, 0}}}));
    advance();
    live().start_fresh(0);
    advance(1);
    relaunch();
    EXPECT_EQ(live().progress().bestiary,
              (Bestiary{{"blinker", {2, 1, {"honest"}}}, {"warden", {1, 1, {"honest"}}}}));
}

TEST_F(GauntletVisit, AWinIsRecordedAndLeavesNoRunInTheSave) {
    live().start_seeded(0, 5);
    advance();
    const RunResult result{live().run_id(),
                           {RunKind::Seeded, 5},
                           now,
                           true,
                           false,
                           0,
                           4,
                           2400,
                           "",
                           final_build(live().content(), live().view().hero)};
    EXPECT_EQ(live().progress().high_scores, std::vector{result});
    const Progress before = live().progress();
    relaunch();
    EXPECT_EQ(live().progress(), before);
    EXPECT_FALSE(live().has_run());
    EXPECT_EQ(rows_of("gauntlet_saves"), 0);
}

TEST_F(GauntletVisit, OnlyAWinOpensTheNextTierAndOnlyOneThatExists) {
    EXPECT_FALSE(live().start_fresh(1) || live().start_fresh(-1));
    live().start_fresh(0);
    play({Move::Kind::GiveUp});
    EXPECT_EQ(live().top_tier(), 0);
    live().start_fresh(0);
    advance();
    ASSERT_TRUE(live().start_fresh(1));
    advance();
    EXPECT_EQ(live().progress().top_tier, 2);
    EXPECT_EQ(live().top_tier(), 1);
    EXPECT_FALSE(live().start_seeded(2, 1));
}

TEST_F(GauntletVisit, ACustomRunCountsButOpensNoTierAndStaysOffTheTable) {
    live().start_fresh(0);
    advance(1);
    play({Move::Kind::SetHealth, 1});
    relaunch();
    advance();
    EXPECT_EQ(std::pair(live().progress().runs, live().progress().wins), std::pair(1, 1));
    EXPECT_TRUE(live().progress().high_scores.empty());
    EXPECT_EQ(live().top_tier(), 0);
}

TEST_F(GauntletVisit, TheDailyIsPlayedOnceADay) {
    ASSERT_TRUE(live().start_daily());
    EXPECT_EQ(live().run_id(), -first_day);
    EXPECT_EQ(live().view().setup, daily_setup(live().content(), first_day));
    play({Move::Kind::GiveUp});
    EXPECT_FALSE(live().start_daily());
    relaunch();
    EXPECT_FALSE(live().start_daily());
    now += std::chrono::hours(1);
    ASSERT_TRUE(live().start_daily());
    EXPECT_EQ(live().view().setup, daily_setup(live().content(), first_day + 1));
}

TEST_F(GauntletVisit, ADailyPlayedUnderAWrongDateDoesNotCountAsTodays) {
    now += std::chrono::days(30);
    ASSERT_TRUE(live().start_daily());
    play({Move::Kind::GiveUp});
    EXPECT_TRUE(live().daily_played());
    now -= std::chrono::days(30);
    EXPECT_FALSE(live().daily_played());
    EXPECT_TRUE(live().start_daily());
}

TEST_F(GauntletVisit, ADailyBegunBeforeMidnightIsFinishedAfterItAndCountsForItsOwnDay) {
    now += std::chrono::minutes(55);
    ASSERT_TRUE(live().start_daily());
    advance(1);
    now += std::chrono::minutes(7);
    relaunch();
    advance();
    EXPECT_TRUE(live().progress().history.at(0).won);
    EXPECT_EQ(live().progress().daily_days, std::set{first_day});
    EXPECT_FALSE(live().daily_played());
}

TEST_F(GauntletVisit, ADailyStaysPlayedWhenTheClockComesBackHoweverManyRunsLater) {
    for (int day = 0; day <= Progress::history_size; ++day) {
        ASSERT_TRUE(live().start_daily());
        play({Move::Kind::GiveUp});
        now += std::chrono::days(1);
    }
    now -= std::chrono::days(Progress::history_size + 1);
    EXPECT_FALSE(live().start_daily());
    relaunch();
    EXPECT_FALSE(live().start_daily());
}

TEST_F(GauntletVisit, InitialsShowAtOnceAndAreKept) {
    live().start_fresh(0);
    play({Move::Kind::GiveUp});
    live().sign(live().run_id(), "A'%");
    EXPECT_EQ(live().progress().high_scores.at(0).initials, "A'%");
    relaunch();
    EXPECT_EQ(live().progress().high_scores.at(0).initials, "A'%");
}

TEST_F(GauntletVisit, FaultyFilesStopGauntletAloneAndAreNamed) {
    files.write("skills.toml", "\nskill = 3");
    relaunch();
    ASSERT_TRUE(live().fault());
    const Failure failure = live().fault().value_or(Notice{}).failure.value_or(Failure{});
    EXPECT_EQ(std::pair(failure.file, failure.line), std::pair(std::string("skills.toml"), 2));
    EXPECT_TRUE(told(session->take_notices()).starts_with("gauntlet_faulty"));
    EXPECT_FALSE(live().start_fresh(0) || live().start_seeded(0, 1) || live().start_daily());
    EXPECT_EQ(live().top_tier(), 0);
    session->duel().play(Throw::Rock);
    session->settle();
    EXPECT_EQ(session->records().duel().total().rounds(), 1);
}

}  // namespace
}  // namespace sg::gauntlet
