// Vault games through a session: saving, resuming, the countdown, live changes and the Daily.
#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include "core/vault/planning.hpp"
#include "core/vault/vault_stats.hpp"
#include "session/session.hpp"
#include "support/bad_disks.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

using namespace std::chrono_literals;

struct VaultVisit : testing::Test {
    VaultVisit() { relaunch(); }
    void relaunch() {
        session.emplace(SessionSetup{
            .folders = player_folders(folder.path()), .seed = launches++, .clock = [this] { return now; }});
    }
    LiveVault& vault() { return session->vault(); }
    void guess(int number) {
        EXPECT_EQ(vault().guess(std::to_string(number)), std::nullopt);
        session->settle();
    }
    void miss() { guess(vault().view().open.low); }
    void win_daily() {
        vault().open(daily_vault);
        guess(plan_daily(std::chrono::floor<std::chrono::days>(now)).secret);
    }

    ScratchFolder folder;
    std::uint64_t launches = 1;
    Timestamp now = std::chrono::sys_days(2031y / 7 / 4) + 23h;
    std::optional<Session> session;
};

TEST_F(VaultVisit, TheHeistKeepsEachSafesBestStarsAndItsUnfinishedGames) {
    const auto crack = [&](const auto& choose) {
        vault().open(heist_vault, "tripwire");
        while (!vault().view().over()) guess(choose(vault().view().open));
        return vault().view().stars;
    };
    EXPECT_EQ(crack([](Range open) { return open.low; }), 3);
    while (crack([](Range open) { return open.low == 1 ? 2 : open.low; }) != 2) {
    }
    vault().open(heist_vault, "ticket_office");
    guess(7);
    relaunch();
    EXPECT_EQ(vault().heist_stars(), (HeistStars{{"tripwire", 3}}));
    EXPECT_FALSE(vault().half_played(heist_vault, "turnstile"));
    vault().open(heist_vault, "ticket_office");
    EXPECT_EQ(vault().view().coins_left, 13);
}

TEST_F(VaultVisit, LowerDifficultyAddsAttemptsAtOnceAndIsSavedWithTheGame) {
    vault().open(classic_vault);
    miss();
    vault().set_difficulty(50);
    session->settle();
    EXPECT_EQ(vault().view().attempts_left(), 10);
    relaunch();
    vault().open(classic_vault);
    EXPECT_EQ(vault().difficulty(), 50);
    EXPECT_EQ(vault().view().attempts_left(), 10);
    EXPECT_TRUE(vault().view().terms.custom);
}

TEST_F(VaultVisit, RaisingTheDifficultyAlwaysLeavesAnAttempt) {
    vault().open(classic_vault);
    vault().set_difficulty(0);
    for (int attempt = 0; attempt < 8; ++attempt) miss();
    vault().set_difficulty(100);
    session->settle();
    EXPECT_EQ(vault().difficulty(), 85);
    EXPECT_EQ(vault().view().attempts_left(), 1);
}

TEST_F(VaultVisit, DifficultyCarriesOnToTheLiarButNeverToTheDaily) {
    vault().set_difficulty(0);
    vault().open(liar_vault);
    EXPECT_EQ(vault().view().attempts_left(), 2 * vault().view().terms.attempts);
    vault().set_difficulty(100);
    EXPECT_FALSE(vault().view().terms.custom);
    vault().set_difficulty(0);
    vault().open(daily_vault);
    EXPECT_FALSE(vault().can_set_difficulty());
    vault().set_difficulty(10);
    EXPECT_EQ(vault().difficulty(), 100);
    EXPECT_FALSE(vault().view().terms.custom);
}

TEST_F(VaultVisit, AnAnswerIsNotShownBeforeItsCommit) {
    vault().open(classic_vault);
    Database disk((folder / "save.db").string(), SQLite::OPEN_READWRITE, 5000);
    std::optional<SlowDisk> slow(folder.path());
    vault().guess("1");
    session->poll();
    EXPECT_TRUE(vault().view().attempts.empty());
    EXPECT_EQ(vault().guess("1"), Refusal::AlreadyTried);
    slow.reset();
    session->settle();
    EXPECT_EQ(vault().view().attempts.size(), 1U);
    EXPECT_EQ(vault().view().secret, std::nullopt);
}

TEST_F(VaultVisit, AHalfPlayedGameResumesWithItsSecretHintsAndClock) {
    vault().open(classic_vault);
    for (int attempt = 0; attempt < 3; ++attempt) miss();
    EXPECT_TRUE(vault().open_clue(Clue::Heat));
    vault().advance_clock(12);
    session->settle();
    const VaultView before = vault().view();
    relaunch();
    EXPECT_TRUE(vault().half_played(classic_vault));
    vault().open(classic_vault);
    EXPECT_EQ(vault().view().attempts, before.attempts);
    EXPECT_EQ(vault().view().clues, before.clues);
    EXPECT_EQ(vault().view().terms, before.terms);
    EXPECT_EQ(vault().seconds_left(), 18);
}

TEST_F(VaultVisit, FinishedGamesAndOptionsComeBackWhole) {
    vault().set_options(VaultOptions{.hints = false}.with_high(640));
    for (const VaultChoice choice : {classic_vault, classic_vault, classic_vault, liar_vault}) {
        vault().open(choice);
        vault().advance_clock(2);
        miss();
        vault().give_up();
    }
    const std::vector<VaultGame> games = vault().finished();
    const VaultOptions options = vault().options();
    relaunch();
    EXPECT_EQ(games.at(2).terms.range, (Range{1, 512}));
    EXPECT_EQ(vault().finished(), games);
    EXPECT_EQ(vault().options(), options);
}

TEST_F(VaultVisit, RunningOutOfTimeCostsOneAttempt) {
    vault().open(classic_vault);
    vault().advance_clock(29.5);
    EXPECT_EQ(vault().seconds_left(), 0.5);
    vault().advance_clock(0.5);
    session->settle();
    EXPECT_EQ(vault().view().attempts.at(0).answer, Answer::TimedOut);
    EXPECT_EQ(vault().view().attempts_left(), 6);
    EXPECT_EQ(vault().seconds_left(), 30);
}

TEST_F(VaultVisit, ALiveChangeMakesTheGameCustomAndANewRangeWaits) {
    vault().open(classic_vault);
    miss();
    vault().set_options(vault().options().with_attempts(12));
    session->settle();
    EXPECT_EQ(vault().view().attempts_left(), 11);
    EXPECT_TRUE(vault().view().terms.custom);
    EXPECT_FALSE(vault().change_waits());
    vault().set_options(vault().options().with_high(500));
    session->settle();
    EXPECT_TRUE(vault().change_waits());
    EXPECT_EQ(vault().view().terms.range, (Range{1, 100}));
    vault().give_up();
    vault().open(classic_vault);
    EXPECT_EQ(vault().view().terms.range, (Range{1, 500}));
}

TEST_F(VaultVisit, AResumedGameHasTimeLeftAndKnowsThatNewOptionsWait) {
    vault().set_options({.countdown = false});
    vault().open(classic_vault);
    miss();
    vault().advance_clock(100);
    vault().set_options({});
    vault().leave();
    vault().set_options(VaultOptions{}.with_preset(Preset::Easy));
    relaunch();
    vault().open(classic_vault);
    EXPECT_EQ(vault().seconds_left(), 5);
    EXPECT_TRUE(vault().change_waits());
}

TEST_F(VaultVisit, BeforeTheFirstMoveEveryChangeAppliesAtOnce) {
    vault().open(classic_vault);
    vault().set_options(vault().options().with_preset(Preset::Hard));
    EXPECT_EQ(vault().view().terms.range, (Range{1, 500}));
    EXPECT_FALSE(vault().view().terms.custom);
    EXPECT_TRUE(vault().finished().empty());
}

TEST_F(VaultVisit, TheDailyHasOneTryEvenAfterARelaunch) {
    vault().open(daily_vault);
    vault().give_up();
    relaunch();
    vault().open(daily_vault);
    EXPECT_EQ(vault().view().status, VaultStatus::Abandoned);
    EXPECT_EQ(vault().finished().size(), 1U);
}

TEST_F(VaultVisit, TheDailyStreakFollowsUtcDatesAndAnUnfinishedOneLapses) {
    win_daily();
    now += 2h;
    win_daily();
    EXPECT_EQ(daily_streak(vault().finished(), vault().today()), 2);
    now += 24h;
    vault().open(daily_vault);
    guess(plan_daily(std::chrono::floor<std::chrono::days>(now)).secret % 100 + 1);
    now += 48h;
    relaunch();
    EXPECT_FALSE(vault().half_played(daily_vault));
    win_daily();
    EXPECT_EQ(daily_streak(vault().finished(), vault().today()), 1);
    EXPECT_EQ(vault().finished().size(), 4U);
}

TEST_F(VaultVisit, ADailyBegunBeforeMidnightIsFinishedAfterItAndCountsForItsOwnDay) {
    now += 48h;  // so that the half-played Daily is Monday's, whose secret stays where it is
    win_daily();
    now += 24h + 55min;
    const int day = vault().today();
    const int secret = plan_daily(std::chrono::floor<std::chrono::days>(now)).secret;
    vault().open(daily_vault);
    guess(secret % 100 + 1);
    now += 7min;
    relaunch();
    EXPECT_TRUE(vault().half_played(daily_vault));
    EXPECT_EQ(daily_streak(vault().finished(), vault().daily_day()), 1);
    vault().open(daily_vault);
    EXPECT_EQ(vault().view().terms.day, day);
    guess(secret);
    EXPECT_EQ(daily_streak(vault().finished(), vault().today()), 2);
    EXPECT_EQ(vault().finished_daily(), nullptr);
    win_daily();
    EXPECT_EQ(daily_streak(vault().finished(), vault().today()), 3);
}

TEST_F(VaultVisit, MovingTheClockOnAndBackNeitherReopensADailyNorEndsOne) {
    win_daily();
    now += 24h;
    vault().open(daily_vault);
    guess(plan_daily(std::chrono::floor<std::chrono::days>(now)).secret % 100 + 1);
    now -= 24h;
    relaunch();
    vault().open(daily_vault);
    EXPECT_EQ(vault().view().status, VaultStatus::Won);
    now -= 24h;
    win_daily();
    now += 48h;
    vault().open(daily_vault);
    EXPECT_FALSE(vault().view().over());
    EXPECT_EQ(vault().view().attempts.size(), 1U);
}

}  // namespace
}  // namespace sg
