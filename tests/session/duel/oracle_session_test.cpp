// The Oracle's memory, the seal on every throw, and the ladder.
#include <gtest/gtest.h>

#include <set>

#include "session/session.hpp"
#include "support/scratch_folder.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

struct Sitting : testing::Test {
    void launch(const std::string& opponent, Format format = Format::Endless) {
        session.emplace(
            SessionSetup{.folders = player_folders(folder.path()), .opponent = opponent, .format = format});
    }
    RoundSaved play(std::string_view throws, int laps = 1) {
        for (int lap = 0; lap < laps; ++lap)
            for (const char letter : throws) session->duel().play(throw_lettered(letter));
        session->settle();
        return session->duel().last_saved().value();
    }

    ScratchFolder folder;
    std::optional<Session> session;
};

TEST_F(Sitting, TheOracleRemembersAPlayerBetweenLaunches) {
    launch("random");
    play("s", 30);
    launch("oracle");
    const RoundSaved first = play("s");
    EXPECT_EQ(first.round.throws.machine, Throw::Rock);
    EXPECT_GT(first.reading->odds[index_of(Throw::Scissors)], 0.8);
}

TEST_F(Sitting, OnceToldToForgetItMeetsAStrangerNowAndAfterARelaunch) {
    launch("oracle");
    const std::vector stranger = play("s").reading->odds;
    play("s", 30);
    session->duel().forget_player();
    EXPECT_EQ(play("s").reading->odds, stranger);
    EXPECT_EQ(session->records().remembered().size(), 1U);
    session->duel().forget_player();
    launch("oracle");
    EXPECT_EQ(play("s").reading->odds, stranger);
    EXPECT_EQ(session->records().duel().total().rounds(), 33);
}

TEST_F(Sitting, AThrowLeftToChanceByTheDifficultyIsCalledAGuess) {
    launch("oracle");
    EXPECT_NE(play("r", 20).reading->ground, Ground::Guess);
    session->duel().set_difficulty(0);
    for (int round = 0; round < 10; ++round) EXPECT_EQ(play("r").reading->ground, Ground::Guess);
}

TEST_F(Sitting, TheHashShownBeforeAThrowIsSavedWithAFreshSaltForEveryOpponent) {
    launch("cycle");
    std::set<std::string> salts;
    for (const std::string& opponent : opponent_ids()) {
        session->duel().switch_opponent(opponent);
        const std::string shown = session->duel().locked_hash();
        play("r");
        session->records().load_history(0, 1);
        session->settle();
        EXPECT_EQ(session->records().history(0)->seal.hash, shown);
        salts.insert(session->records().history(0)->seal.salt);
    }
    EXPECT_EQ(salts.size(), opponent_ids().size());
}

TEST_F(Sitting, TheSeedDoesNotGiveTheSaltAway) {
    launch("cycle");
    const std::string first = session->duel().locked_hash();
    launch("cycle");
    EXPECT_NE(session->duel().locked_hash(), first);
}

TEST_F(Sitting, WithNoOpponentNamedAVisitOpensOnTheLowestRungWithoutACrown) {
    launch("", Format::FirstTo10);
    EXPECT_EQ(session->duel().match().opponent, "cycle");
    play("prs", 4);
    launch("");
    EXPECT_EQ(session->duel().match().opponent, "copycat");
    EXPECT_FALSE(session->duel().match().custom);
}

TEST_F(Sitting, OnlyAnUntunedFirstToTenClimbsTheLadder) {
    launch("cycle", Format::BestOf5);
    play("prs");
    launch("cycle", Format::FirstTo10);
    play("prs");
    session->duel().switch_opponent("random");
    session->duel().switch_opponent("cycle");
    play("prs", 3);
    ASSERT_EQ(session->duel().match().winner(), Side::Player);
    EXPECT_FALSE(session->records().has_beaten("cycle"));

    launch("cycle", Format::FirstTo10);
    EXPECT_FALSE(session->records().has_beaten("cycle"));
    play("prs", 4);
    launch("random");
    EXPECT_TRUE(session->records().has_beaten("cycle"));
    EXPECT_FALSE(session->records().has_beaten("random"));
}

}  // namespace
}  // namespace sg
