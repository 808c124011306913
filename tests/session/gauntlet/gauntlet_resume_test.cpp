// A Gauntlet run outlives a quit, new content files, a second copy of the game and a failing disk.
#include "session/gauntlet/gauntlet_visit.hpp"
#include "support/any_move.hpp"

namespace sg::gauntlet {
namespace {

using GauntletSaving = GauntletVisit;

TEST_F(GauntletSaving, QuittingAtEveryMoveChangesNothing) {
    const Content content = live().content();
    gauntlet::Run unbroken(content, RunSetup{RunKind::Seeded, 5});
    live().start_seeded(0, 5);
    while (!unbroken.view().over()) {
        relaunch();
        ASSERT_TRUE(live().in_progress());
        ASSERT_EQ(live().view().checksum(), unbroken.view().checksum());
        const Move move = winning_move(live().view());
        ASSERT_TRUE(unbroken.play(move));
        ASSERT_TRUE(live().play(move));
    }
    relaunch();
    EXPECT_EQ(live().progress().wins, 1);
    EXPECT_EQ(live().progress().bestiary.at("blinker"), (BestiaryEntry{1, 1, {"honest"}}));
}

TEST_F(GauntletSaving, TheRealGameResumesToTheSameChecksumAfterRandomMoves) {
    SessionSetup real = setup();
    real.gauntlet_folder = SessionSetup{}.gauntlet_folder;
    session.emplace(real).gauntlet().start_fresh(0);
    const Content content = live().content();
    gauntlet::Run unbroken(content, live().view().setup);
    Rng rng(3, Stream::SimulatedPlayer);
    while (unbroken.view().act == 0) {
        const Move move = any_move(unbroken.view(), rng);
        ASSERT_EQ(live().play(move), unbroken.play(move));
        if (!rng.percent(15)) continue;
        ASSERT_EQ(told(session.emplace(real).take_notices()), "");
        ASSERT_EQ(live().view().checksum(), unbroken.view().checksum());
    }
}

TEST_F(GauntletSaving, NewContentRestartsTheStopAndThePlayerIsToldOnce) {
    live().start_fresh(0);
    advance(3);
    write_small_enemies(files, 70);
    for (const char* notice : {"run_rewound", ""}) {
        relaunch();
        EXPECT_EQ(told(session->take_notices()), notice);
        EXPECT_EQ(live().view().phase, Phase::Fight);
        EXPECT_EQ(live().view().fight.foe.health, 70);
        EXPECT_EQ(rows_of("gauntlet_saves"), 1);
    }
}

TEST_F(GauntletSaving, OtherRulesOrMovesThatDoNotReplayGoOnFromTheSnapshot) {
    live().start_fresh(0);
    while (live().view().phase != Phase::Vault) advance(1);
    const std::uint64_t at_the_door = live().view().checksum();
    for (const auto& [change, notice] :
         std::map<std::string, std::string>{{"rules = 0", "run_new_rules"},
                                            {"rules = 99", "run_new_rules"},
                                            {"moves = moves || 'fly'", "run_rewound"},
                                            {"moves = moves || 'go'", "run_rewound"},
                                            {"moves = moves || 'give_up'", "run_rewound"}}) {
        advance(1);
        disk().exec("UPDATE gauntlet_saves SET " + change);
        relaunch();
        session->settle();
        EXPECT_EQ(told(session->take_notices()), notice) << change;
        EXPECT_EQ(live().view().checksum(), at_the_door) << change;
    }
}

TEST_F(GauntletSaving, ARunWhoseContentIsMissingNamesItOnceAndWaitsForIt) {
    live().start_fresh(0);
    advance(3);
    const std::uint64_t left = live().view().checksum();
    files.write("gloves.toml", "glove = [{ id = 'other', special = 'laser', health = 1, coins = 0 }]");
    relaunch();
    session->settle();
    const Notice notice = session->take_notices().at(0);
    EXPECT_EQ(notice.id + " " + notice.values.at(0).second, "notice.run_needs rookie");
    relaunch();
    EXPECT_EQ(told(session->take_notices()), "");
    ASSERT_TRUE(live().start_fresh(0));
    play({Move::Kind::GiveUp});
    std::filesystem::remove(files / "run.toml");
    relaunch();
    EXPECT_FALSE(live().has_run());
    write_small_gauntlet(files);
    relaunch();
    EXPECT_EQ(live().view().checksum(), left);
}

TEST_F(GauntletSaving, ADamagedSnapshotIsReportedAndLeftInTheSave) {
    live().start_fresh(0);
    session->settle();
    disk().exec("UPDATE gauntlet_saves SET snapshot = '{'");
    relaunch();
    EXPECT_EQ(told(session->take_notices()), "run_unresumable");
    ASSERT_TRUE(live().start_fresh(0));
    play({Move::Kind::GiveUp});
    EXPECT_EQ(disk().execAndGet("SELECT group_concat(snapshot) FROM gauntlet_saves").getString(), "{");
}

TEST_F(GauntletSaving, TheDailyAndARunAreBothKeptWhileTheOtherIsPlayed) {
    live().start_fresh(0);
    advance(2);
    const std::uint64_t run = live().view().checksum();
    ASSERT_TRUE(live().start_daily());
    advance(3);
    const std::uint64_t daily = live().view().checksum();
    for (int visit = 0; visit < 2; ++visit) {
        EXPECT_TRUE(live().run_under_way() && live().daily_under_way());
        live().leave();
        EXPECT_EQ(live().view().checksum(), run);
        ASSERT_TRUE(live().start_daily());
        EXPECT_EQ(live().view().checksum(), daily);
        relaunch();
    }
}

TEST_F(GauntletSaving, YesterdaysDailyNeitherHidesTodaysNorReopensIt) {
    live().start_daily();
    now += std::chrono::hours(1);
    ASSERT_TRUE(live().start_daily());
    play({Move::Kind::GiveUp});
    live().leave();
    EXPECT_EQ(live().view().setup.day, first_day);
    play({Move::Kind::GiveUp});
    EXPECT_FALSE(live().start_daily());
}

TEST_F(GauntletSaving, ACopyLeftBehindDoesNotUndoTheOthersMoves) {
    live().start_fresh(0);
    advance(1);
    Session behind(setup());
    advance(3);
    const std::uint64_t furthest = live().view().checksum();
    play(behind, {Move::Kind::Arm, 3});
    relaunch();
    EXPECT_EQ(live().view().checksum(), furthest);
    EXPECT_EQ(rows_of("gauntlet_saves"), 2);
    play({Move::Kind::GiveUp});
    live().leave();
    EXPECT_FALSE(live().has_run());
}

TEST_F(GauntletSaving, TwoCopiesOwnRunsAreTakenUpInTurnAsTheyNowStand) {
    Session other(setup());
    other.gauntlet().start_seeded(0, 1);
    other.settle();
    live().start_seeded(0, 2);
    relaunch();
    advance(other, 3);
    EXPECT_EQ(live().view().setup.seed, 2U);
    play({Move::Kind::GiveUp});
    live().leave();
    ASSERT_TRUE(live().in_progress());
    EXPECT_EQ(live().view().checksum(), other.gauntlet().view().checksum());
}

TEST_F(GauntletSaving, ADailyThatIsWaitingIsResumedAndNotBegunAgain) {
    Session other(setup());
    other.gauntlet().start_daily();
    advance(other, 3);
    live().start_fresh(0);
    relaunch();
    play({Move::Kind::GiveUp});
    ASSERT_TRUE(live().start_daily());
    EXPECT_EQ(live().view().fight.rounds().size(), 2U);
}

TEST_F(GauntletSaving, OfTwoCopiesDailiesTheFirstToFinishCounts) {
    Session other(setup());
    other.gauntlet().start_daily();
    live().start_daily();
    play(other, {Move::Kind::GiveUp});
    advance(2);
    EXPECT_EQ(rows_of("gauntlet_saves"), 0);
    advance();
    EXPECT_EQ(live().view().phase, Phase::Won);
    EXPECT_EQ(std::pair(live().progress().runs, live().progress().wins), std::pair(1, 0));
}

TEST_F(GauntletSaving, WithASaveThatTakesNoWritesPlayGoesOnAndIsSavedLater) {
    disk().exec(
        "CREATE TRIGGER refuse BEFORE INSERT ON gauntlet_saves BEGIN SELECT RAISE(FAIL, 'read-only'); END");
    live().start_daily();
    advance();
    EXPECT_EQ(told(session->take_notices()), "save_backup_only disk_error");
    EXPECT_EQ(live().top_tier(), 1);
    EXPECT_FALSE(live().start_daily());
    const Progress in_memory = live().progress();
    EXPECT_EQ(rows_of("gauntlet_results"), 0);

    disk().exec("DROP TRIGGER refuse");
    live().start_fresh(1);
    session->settle();
    EXPECT_EQ(told(session->take_notices()), "save_caught_up");
    relaunch();
    EXPECT_EQ(live().progress(), in_memory);
    EXPECT_EQ(live().view().setup.tier, 1);
}

}  // namespace
}  // namespace sg::gauntlet
