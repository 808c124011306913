// A visit: saving before revealing, records across launches, and settings.
#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include "session/session.hpp"
#include "support/bad_disks.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

struct Visit : testing::Test {
    Visit() { relaunch(); }
    SessionSetup setup() const {
        return {.folders = player_folders(folder.path()), .opponent = "cycle", .format = Format::Endless};
    }
    void relaunch() { session.emplace(setup()); }
    void play(std::string_view throws) {
        for (const char letter : throws) session->duel().play(throw_lettered(letter));
        session->settle();
    }
    LiveDuel& duel() { return session->duel(); }
    Records& records() { return session->records(); }

    ScratchFolder folder;
    std::optional<Session> session;
};

TEST_F(Visit, ARoundIsNotRevealedBeforeItsCommit) {
    Database disk((folder / "save.db").string(), SQLite::OPEN_READWRITE, 5000);
    std::optional<SlowDisk> slow(folder.path());
    duel().play(Throw::Paper);
    session->poll();
    EXPECT_TRUE(duel().take_events().empty());
    EXPECT_TRUE(duel().visit_rounds().empty());
    EXPECT_EQ(records().duel().total().rounds(), 0);
    slow.reset();
    session->settle();
    EXPECT_EQ(std::get<RoundSaved>(duel().take_events().at(0)).round.outcome(), Outcome::Win);
    EXPECT_EQ(disk.execAndGet("SELECT count(*) FROM duel_rounds").getInt(), 1);
}

TEST_F(Visit, QuittingBeforeTheRevealUndoesNothing) {
    duel().play(Throw::Scissors);
    relaunch();
    EXPECT_EQ(records().duel().total(), (Tally{0, 1, 0}));
}

TEST_F(Visit, AnAwardIsSavedWithItsMoveThoughNoScreenEverShowsIt) {
    duel().start_match(Format::BestOf3);
    for (const Throw thrown : {Throw::Paper, Throw::Rock}) duel().play(thrown);
    session->vault().open(classic_vault);
    relaunch();
    EXPECT_TRUE(session->achievements().earned_at("first_match"));
    EXPECT_FALSE(session->achievements().earned_at("crack"));
}

TEST_F(Visit, AMoveWhoseAwardCannotBeWrittenIsNotWrittenEither) {
    Database disk((folder / "save.db").string(), SQLite::OPEN_READWRITE, 5000);
    disk.exec("CREATE TRIGGER refuse BEFORE INSERT ON achievements BEGIN SELECT RAISE(FAIL, 'no'); END");
    duel().start_match(Format::BestOf3);
    play("pr");
    EXPECT_EQ(disk.execAndGet("SELECT count(*) FROM duel_rounds").getInt(), 1);
}

TEST_F(Visit, AStreakCountsRoundsThatAreStillBeingSaved) {
    play("prspr");
    EXPECT_EQ(duel().last_saved().value_or(RoundSaved{}).streak, 5);
}

TEST_F(Visit, WithNoThreadTheNextFrameSavesAMoveAndRevealsIt) {
    SessionSetup no_thread = setup();
    no_thread.disk_thread = false;
    session.emplace(no_thread);
    duel().play(Throw::Paper);
    EXPECT_TRUE(duel().take_events().empty());
    session->poll();
    EXPECT_EQ(duel().take_events().size(), 1U);
    EXPECT_EQ(Session(setup()).records().duel().total().wins, 1);
}

TEST_F(Visit, RecordsLastAcrossLaunchesButTheOpponentsMemoryDoesNot) {
    play("prsp");
    relaunch();
    play("p");
    EXPECT_EQ(records().duel().streak, 5);
    EXPECT_EQ(records().recent().size(), 5U);
    records().load_history(2, 2);
    session->settle();
    EXPECT_EQ(records().history(1), nullptr);
    ASSERT_NE(records().history(2), nullptr);
    EXPECT_EQ(records().history(2)->throws.player, Throw::Scissors);
}

TEST_F(Visit, ARefreshTakesInAnotherCopysRounds) {
    Session(setup()).duel().play(Throw::Paper);
    play("r");
    records().refresh();
    session->settle();
    EXPECT_EQ(records().duel().total(), (Tally{1, 0, 1}));
}

TEST_F(Visit, AFinishedMatchIgnoresThrows) {
    duel().start_match(Format::BestOf3);
    play("pr");
    EXPECT_FALSE(duel().play(Throw::Rock));
}

TEST_F(Visit, ARoundOfAnAbandonedMatchCountsButIsNotShownInTheNext) {
    duel().play(Throw::Paper);
    duel().start_match(Format::BestOf3);
    session->settle();
    EXPECT_TRUE(duel().match_rounds().empty());
    EXPECT_EQ(records().duel().total().wins, 1);
}

TEST_F(Visit, TuningThatChangesNothingIsNotCustom) {
    play("p");
    duel().switch_opponent("cycle");
    duel().set_difficulty(120);
    EXPECT_FALSE(duel().match().custom);
}

TEST_F(Visit, TuningTakesAMatchOffTheLeaderboardOnceItIsPlayedOn) {
    play("prs");
    duel().set_difficulty(10);
    EXPECT_EQ(duel().streak_to_sign(), nullptr);
    play("p");
    EXPECT_TRUE(records().streaks().empty());
}

TEST_F(Visit, LeavingAMatchForAnotherOpponentKeepsItsStreak) {
    play("prs");
    duel().switch_opponent("random");
    duel().start_match(Format::Endless);
    play("p");
    EXPECT_EQ(records().streaks().at(0).length, 3);
}

TEST_F(Visit, AStreakIsSignedOnceEvenWhileTheTableIsBeingRead) {
    play("pr");
    ASSERT_NE(duel().streak_to_sign(), nullptr);
    records().refresh();
    records().sign(duel().streak_to_sign()->id, "ANN");
    session->settle();
    EXPECT_EQ(duel().streak_to_sign(), nullptr);
    relaunch();
    EXPECT_EQ(records().usual_initials(), "ANN");
}

TEST_F(Visit, SettingsAreKeptButCommandLineOnesAreNot) {
    session->preferences().change_for_now({.fullscreen = false});
    session->preferences().change({.music_volume = 5, .fullscreen = false});
    relaunch();
    EXPECT_EQ(session->settings(), Settings{.music_volume = 5});
}

TEST_F(Visit, ABindingThatTheEngineRefusesIsReportedWithItsLine) {
    folder.write("settings.toml", "rumble = false\nkey_rok = 'f'\n");
    relaunch();
    session->preferences().report_bad_binding("key_rok");
    EXPECT_EQ(told(session->take_notices()), "binding_refused 2 key_rok");
}

TEST_F(Visit, ALinkToSettingsOnAMissingDriveStays) {
    std::filesystem::create_symlink(folder / "drive/settings.toml", folder / "settings.toml");
    session->preferences().change({.music_volume = 5});
    session->settle();
    EXPECT_TRUE(std::filesystem::is_symlink(folder / "settings.toml"));
    EXPECT_EQ(session->take_notices().at(0).failure->cause, Cause::BrokenLink);
}

TEST_F(Visit, SettingsThatCannotBeSavedStillApplyAndAreReportedOnce) {
    std::filesystem::create_directory(folder / "settings.toml");
    session->preferences().change({.music_volume = 5});
    session->preferences().change({.music_volume = 6});
    session->settle();
    EXPECT_EQ(session->settings().music_volume, 6);
    const Notices notices = session->take_notices();
    ASSERT_EQ(told(notices), "settings_unsaved");
    EXPECT_EQ(notices[0].failure, (Failure{.cause = Cause::IsFolder, .file = "settings.toml"}));
}

}  // namespace
}  // namespace sg
