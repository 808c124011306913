// A Gauntlet run outlives a quit, new content files, a second copy of the game and a failing disk.
#include "session/gauntlet/gauntlet_visit.hpp"

namespace sg::gauntlet {
namespace {

using GauntletSaving = GauntletVisit;

TEST_F(GauntletSaving, QuittingAtEveryMoveChangesNothing) {
    const Content content = live().content();
    gauntlet::Run unbroken(content, {RunKind::Seeded, 5});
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
    EXPECT_EQ(live().progress().bestiary.at("blinker"), (BestiaryEntry{1, 1, true}));
}

TEST_F(GauntletSaving, ARunKeepsItsContentAndTheNextTakesTheNewFiles) {
    live().start_fresh(0);
    write_small_enemies(files, 70);
    relaunch();
    advance(1);
    EXPECT_EQ(live().view().fight.foe.health, 40);
    EXPECT_EQ(live().content().enemies[0].health, 40);
    play({Move::Kind::GiveUp});
    live().leave();
    EXPECT_EQ(live().content().enemies[0].health, 70);
    live().start_fresh(0);
    advance(1);
    EXPECT_EQ(live().view().fight.foe.health, 70);
}

TEST_F(GauntletSaving, ARunCanBeFinishedWithItsFilesGone) {
    live().start_fresh(0);
    std::filesystem::remove(files / "run.toml");
    relaunch();
    EXPECT_TRUE(live().fault());
    advance();
    EXPECT_EQ(live().view().phase, Phase::Won);
    EXPECT_FALSE(live().start_fresh(0));
}

TEST_F(GauntletSaving, ARunThatCannotBeReplayedIsReportedAndLeftInTheSave) {
    live().start_fresh(0);
    session->settle();
    for (const std::string moves : {"go\nfly\n", "give_up\n", "go\ngo\n"}) {
        disk().exec("UPDATE gauntlet_runs SET moves = '" + moves + "'; DELETE FROM memos");
        relaunch();
        EXPECT_EQ(told(session->take_notices()), "run_unresumable");
        EXPECT_FALSE(live().has_run());
    }
    ASSERT_TRUE(live().start_fresh(0));
    play({Move::Kind::GiveUp});
    EXPECT_EQ(disk().execAndGet("SELECT group_concat(moves) FROM gauntlet_runs").getString(), "go\ngo\n");
    EXPECT_EQ(rows_of("gauntlet_contents"), 1);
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
    EXPECT_EQ(rows_of("gauntlet_runs"), 2);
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
    EXPECT_EQ(live().view().fight.rounds.size(), 2U);
}

TEST_F(GauntletSaving, OfTwoCopiesDailiesTheFirstToFinishCounts) {
    Session other(setup());
    other.gauntlet().start_daily();
    live().start_daily();
    play(other, {Move::Kind::GiveUp});
    advance(2);
    EXPECT_EQ(rows_of("gauntlet_runs"), 0);
    advance();
    EXPECT_EQ(live().view().phase, Phase::Won);
    EXPECT_EQ(std::pair(live().progress().runs, live().progress().wins), std::pair(1, 0));
}

TEST_F(GauntletSaving, WithASaveThatTakesNoWritesPlayGoesOnAndIsSavedLater) {
    disk().exec(
        "CREATE TRIGGER refuse BEFORE INSERT ON gauntlet_runs BEGIN SELECT RAISE(FAIL, 'read-only'); END");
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
