// Mishaps that must not take a match from the player who earned it, through real sessions and saves.
#include "session/online/online_pair.hpp"

namespace sg {
namespace {

struct FairResult : OnlinePair {
    void expect_round_won_by_ann() {
        until([&] { return !ann.view().bout.rounds.empty() && !bo.view().bout.rounds.empty(); });
        EXPECT_EQ(ann.view().bout.score(), (Score{1, 0}));
        EXPECT_TRUE(ann.is(OnlineStage::Playing) && bo.is(OnlineStage::Playing));
    }

    // Bo wins, but his line is cut once his last reveal has arrived. Ann sees the result and leaves.
    void cut_bo_off_from_his_win(net::Millis length) {
        play("r", "p");
        ann.online().pick(Throw::Rock);
        bo.online().pick(Throw::Paper);
        bo.line->delay = 500ms;
        until([&] { return ann.is(OnlineStage::Over); });
        bo.line->cut = true;
        ann.online().leave();
        pass(length);
        ASSERT_EQ(bo.view().bout.rounds.size(), 1U);
        bo.line->cut = false;
    }

    void expect_bo_learns_of_his_win() {
        until([&] { return bo.is(OnlineStage::Closed); });
        EXPECT_EQ(bo.view().bout.score(), (Score{2, 0}));
        EXPECT_FALSE(bo.view().bout.forfeited);
        EXPECT_EQ(ann.saved_rounds(), 2);
        EXPECT_EQ(bo.saved_rounds(), 2);
        EXPECT_FALSE(bo.online().room_to_rejoin());
    }
};

TEST_F(FairResult, AServerFrozenOverTheDeadlineLetsTheMatchGoOn) {
    meet();
    bo.online().pick(Throw::Rock);
    pass(40s);
    server_frozen = true;
    pass(9s);
    ASSERT_TRUE(ann.online().pick(Throw::Paper));
    pass(13s);
    server_frozen = false;
    expect_round_won_by_ann();
}

TEST_F(FairResult, AServerThatThawsWhenOnePlayerHasGivenUpNamesNoWinner) {
    meet();
    server_frozen = true;
    ann.line->cut = true;
    pass(20s);
    server_frozen = false;
    until_both(OnlineStage::Closed);
    EXPECT_EQ(bo.reason(), "online.reason.interrupted");
    EXPECT_FALSE(bo.view().bout.winner());
}

TEST_F(FairResult, TheClockStopsWhenTheLineDoes) {
    for (const auto length : {5s, 9s, 25s}) {
        meet();
        bo.online().pick(Throw::Rock);
        pass(54s);
        ann.line->cut = true;
        ASSERT_TRUE(ann.online().pick(Throw::Paper));
        pass(length);
        ann.line->cut = false;
        expect_round_won_by_ann();
    }
}

TEST_F(FairResult, TheResultWaitsForAWinnerWhoseLineWasCut) {
    meet();
    cut_bo_off_from_his_win(13s);
    expect_bo_learns_of_his_win();
}

TEST_F(FairResult, AHostWhoLeavesStillHandsOverTheResult) {
    meet_at_anns();
    cut_bo_off_from_his_win(13s);
    expect_bo_learns_of_his_win();
}

TEST_F(FairResult, AfterGivingUpAPlayerCanStillRejoinForTheResult) {
    meet();
    cut_bo_off_from_his_win(100s);
    EXPECT_EQ(bo.reason(), "online.reason.connection_lost");
    bo.online().leave();
    ASSERT_TRUE(bo.online().room_to_rejoin());
    bo.online().rejoin();
    expect_bo_learns_of_his_win();
}

TEST_F(FairResult, AHeldSeatIsTakenBackFromACrowdedAddress) {
    bo.line->origin = ann.line->origin;
    start_server({.per_address = 2});
    meet();
    bo.online().pick(Throw::Rock);
    // The server never hears that the killed game's connection has closed, so it still counts.
    ann.line->cut = true;
    ann.setup.network = world.add_machine(ann.line->origin);
    ann.relaunch();
    ann.online().rejoin();
    until_both(OnlineStage::Playing);
    ann.online().pick(Throw::Paper);
    expect_round_won_by_ann();
}

TEST_F(FairResult, ARejoinThatIsRefusedOrCalledOffForgetsNothing) {
    meet();
    bo.online().pick(Throw::Rock);
    ann.relaunch();
    ann.line->refusing = true;
    ann.online().rejoin();
    pass(5s);
    ann.online().leave();
    ann.relaunch();
    ann.online().rejoin();
    pass(5s);
    ann.line->refusing = false;
    until_both(OnlineStage::Playing);
    ann.online().pick(Throw::Paper);
    expect_round_won_by_ann();
}

TEST_F(FairResult, ChangingProfileTellsTheRivalAtOnce) {
    meet();
    ann.session->profiles().create("CY");
    ann.session->settle();
    ann.relaunch();
    pass(500ms);
    EXPECT_EQ(bo.reason(), "online.reason.rival_left");
    EXPECT_EQ(bo.view().bout.winner(), 0);
    EXPECT_FALSE(ann.online().room_to_rejoin());
}

}  // namespace
}  // namespace sg
