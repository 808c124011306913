// Resuming a Duel match in a later launch.
#include <gtest/gtest.h>

#include "session/session.hpp"
#include "support/scratch_folder.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

struct ResumedDuel : testing::Test {
    LiveDuel& launch(const std::string& opponent, Format format) {
        session.reset();
        session = std::make_unique<Session>(
            SessionSetup{.folders = player_folders(folder.path()), .opponent = opponent, .format = format});
        return session->duel();
    }
    void play(std::string_view throws) const {
        for (const char letter : throws) session->duel().play(throw_lettered(letter));
        session->settle();
    }

    ScratchFolder folder;
    std::unique_ptr<Session> session;
};

TEST_F(ResumedDuel, ItKeepsItsScoreItsStakesAndItsChanceOfACrown) {
    launch("cycle", Format::Showdown);
    play("spssp");  // two losses, a raised win, and two more losses
    const std::vector<Round> rounds = session->duel().match_rounds();
    EXPECT_EQ(rounds.at(2).stake, raised_stake);

    LiveDuel& duel = launch("oracle", Format::BestOf3);
    EXPECT_EQ(duel.match().rounds, 0);
    ASSERT_NE(duel.waiting_match(), nullptr);
    duel.resume_match();
    EXPECT_EQ(duel.match_rounds(), rounds);
    EXPECT_EQ(duel.match().score, (Score{4, 4}));
    EXPECT_EQ(duel.match().stake, raised_stake);
    play("spr");
    EXPECT_EQ(duel.match().score, (Score{10, 4}));
    EXPECT_TRUE(session->records().has_beaten("cycle"));
    EXPECT_EQ(duel.waiting_match(), nullptr);
    EXPECT_EQ(launch("cycle", Format::Showdown).waiting_match(), nullptr);
}

TEST_F(ResumedDuel, ACustomMatchStaysCustom) {
    launch("cycle", Format::Showdown).set_difficulty(50);
    play("p");
    LiveDuel& duel = launch("cycle", Format::Showdown);
    duel.resume_match();
    EXPECT_EQ(duel.match().difficulty, 50);
    EXPECT_TRUE(duel.match().custom);
}

TEST_F(ResumedDuel, ItStopsWaitingOnceItIsEndedOrAnotherMatchIsPlayed) {
    launch("cycle", Format::Showdown);
    play("p");
    session->duel().end_match();
    EXPECT_EQ(launch("cycle", Format::Showdown).waiting_match(), nullptr);
    play("p");
    EXPECT_NE(launch("cycle", Format::Endless).waiting_match(), nullptr);
    play("p");
    EXPECT_EQ(launch("cycle", Format::Showdown).waiting_match(), nullptr);
}

}  // namespace
}  // namespace sg
