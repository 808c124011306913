// Two honest players in a room: rounds, rematches, the clock, and dropping out.
#include <gtest/gtest.h>

#include "core/versus/bout.hpp"
#include "net/fake_network.hpp"

namespace sg::net {
namespace {

struct TwoInARoom : testing::Test, FakeNetwork {
    void play(Throw anns, Throw bos) {
        pick(ann, anns);
        pick(bo, bos);
    }

    HonestClient& ann = host();
    HonestClient& bo = join(ann.ticket().code);
};

TEST_F(TwoInARoom, BothSeeTheSameRoundsUntilOneHasWon) {
    play(Throw::Rock, Throw::Scissors);
    play(Throw::Paper, Throw::Paper);
    play(Throw::Rock, Throw::Paper);
    EXPECT_TRUE(ann.saved().playing());
    play(Throw::Scissors, Throw::Paper);
    ASSERT_EQ(bo.saved().rounds.size(), 4U);
    for (int round = 0; round < 4; ++round)
        EXPECT_TRUE(ann.saved().rounds.at(round) == seen_from(1, bo.saved().rounds[round]));
    EXPECT_EQ(score_after(ann.saved().rounds).player, 2);
    EXPECT_TRUE(bo.saved().decided());
    EXPECT_FALSE(bo.pick(Throw::Rock));
}

TEST_F(TwoInARoom, TheFirstPickOfARoundIsFinalAndMustBeInTheSet) {
    EXPECT_FALSE(ann.pick(throw_at(3)));
    EXPECT_TRUE(ann.pick(Throw::Rock));
    EXPECT_FALSE(ann.pick(Throw::Paper));
}

TEST_F(TwoInARoom, ARematchStartsWhenBothHaveAskedOnce) {
    for (int round = 0; round < 2; ++round) play(Throw::Rock, Throw::Paper);
    bo.ask_rematch();
    settle();
    EXPECT_TRUE(ann.room_state()->rival_wants_rematch);
    EXPECT_TRUE(ann.saved().decided());
    ann.ask_rematch();
    settle();
    play(Throw::Rock, Throw::Rock);
    EXPECT_TRUE(ann.saved().turn() == (Turn{2, 1}));
    EXPECT_TRUE(bo.saved().turn() == (Turn{2, 1}));
}

TEST_F(TwoInARoom, ARematchRequestForAnotherMatchIsIgnored) {
    for (int round = 0; round < 2; ++round) play(Throw::Rock, Throw::Paper);
    say(bo.peer, Rematch{2});
    EXPECT_FALSE(ann.room_state()->rival_wants_rematch);
    say(bo.peer, Rematch{1});
    EXPECT_TRUE(ann.room_state()->rival_wants_rematch);
}

TEST_F(TwoInARoom, AThrowCountsUntilThePlayerHasAnsweredThatTimeIsUp) {
    pick(ann, Throw::Rock);
    wait(59s);
    bo.disk_stalled = true;
    pick(bo, Throw::Paper);
    wait(5s);
    bo.disk_stalled = false;
    settle();
    EXPECT_EQ(ann.saved().rounds.size(), 1U);
    EXPECT_FALSE(ann.saved().forfeit);
}

TEST_F(TwoInARoom, WhenBothDropAndOnlyOneComesBackThereIsNoWinner) {
    wait(1s);
    cut(ann);
    cut(bo);
    dial(bo);
    wait(30s);
    EXPECT_EQ(bo.ending(), "interrupted");
    EXPECT_FALSE(bo.saved().forfeit);
}

TEST_F(TwoInARoom, ARejoinThatIsTurnedAwayIsTriedAgainAndKeepsItsSeat) {
    cut(bo);
    bo.connect();
    bo.receive(encode(Closed{DisconnectReason::Busy}), now);
    EXPECT_EQ(bo.ending(), "");
    wait(30s);
    EXPECT_EQ(bo.ending(), "busy");
    EXPECT_TRUE(bo.may_rejoin());
}

TEST_F(TwoInARoom, EachRoundHasItsOwnAllowanceOfDroppedConnections) {
    for (int round = 0; round < 2; ++round) {
        for (int drop = 0; drop < drops_a_round; ++drop) {
            cut(bo);
            dial(bo);
        }
        ASSERT_TRUE(ann.saved().playing());
        play(Throw::Rock, Throw::Rock);
    }
    EXPECT_EQ(bo.saved().rounds.size(), 2U);
}

TEST_F(TwoInARoom, AThirdPlayerAndAWrongCodeAreTurnedAway) {
    EXPECT_EQ(join(ann.ticket().code).ending(), "room_full");
    EXPECT_EQ(join("2222").ending(), "no_room");
    EXPECT_EQ(ann.ending(), "");
}

TEST_F(TwoInARoom, WhoeverHasNotThrownInAMinuteForfeits) {
    pick(ann, Throw::Rock);
    wait(59s);
    EXPECT_EQ(ann.deadline() - now, 1s);
    EXPECT_TRUE(ann.saved().playing());
    wait(1s);
    EXPECT_EQ(reason_for(ann.saved().forfeit.value()).id, "online.reason.rival_slow");
    EXPECT_EQ(reason_for(bo.saved().forfeit.value()).id, "online.reason.slow");
}

TEST_F(TwoInARoom, LeavingForfeitsAndFreesTheRoom) {
    bo.leave();
    settle();
    EXPECT_TRUE(ann.saved().forfeit == (Forfeit{true, ForfeitReason::Left}));
    EXPECT_EQ(ann.ending(), "rival_left");
    EXPECT_EQ(server.room_count(), 0U);
}

TEST_F(TwoInARoom, ADroppedPlayerRejoinsWithinThirtySecondsWithTheScoreIntact) {
    play(Throw::Rock, Throw::Paper);
    pick(ann, Throw::Rock);
    wait(55s);
    cut(bo);
    wait(29s);
    EXPECT_TRUE(ann.room_state()->rival_away);
    dial(bo);
    EXPECT_FALSE(ann.room_state()->rival_away);
    EXPECT_EQ(bo.deadline() - now, least_time_after_rejoin);
    pick(bo, Throw::Paper);
    EXPECT_EQ(score_after(bo.saved().rounds).player, 2);
    EXPECT_EQ(score_after(ann.saved().rounds).machine, 2);
}

TEST_F(TwoInARoom, AfterThirtySecondsTheSeatIsForfeit) {
    wait(1s);
    cut(bo);
    wait(30s);
    EXPECT_TRUE(ann.saved().forfeit == (Forfeit{true, ForfeitReason::Dropped}));
    EXPECT_EQ(ann.ending(), "rival_dropped");
    EXPECT_EQ(bo.ending(), "connection_lost");
    const HonestClient& late = arrive(bo.saved());
    EXPECT_EQ(late.ending(), "seat_gone");
    EXPECT_TRUE(late.saved().forfeit == (Forfeit{false, ForfeitReason::Dropped}));
    EXPECT_EQ(server.room_count(), 0U);
}

TEST_F(TwoInARoom, ARestartedPlayerIsHeldToTheThrowItHadMade) {
    pick(bo, Throw::Scissors);
    cut(bo);
    pick(ann, Throw::Rock);
    HonestClient& again = arrive(bo.saved());
    ASSERT_EQ(again.saved().rounds.size(), 1U);
    EXPECT_EQ(again.saved().rounds[0].player, Throw::Scissors);
}

TEST_F(TwoInARoom, APlayerKilledBeforeSavingTheLastRoundGetsItOnRejoining) {
    play(Throw::Rock, Throw::Paper);
    pick(bo, Throw::Paper);
    ASSERT_TRUE(ann.pick(Throw::Rock));
    Ticket on_disk = bo.saved();
    settle();
    on_disk.theirs = std::get<Commit>(said[ann.peer].at(4)).digest;
    EXPECT_TRUE(arrive(on_disk).saved().rounds == bo.saved().rounds);
    EXPECT_EQ(bo.ending(), "replaced");
}

TEST_F(TwoInARoom, NothingIsSentBeforeItIsOnDisk) {
    const std::size_t before = said[ann.peer].size();
    ann.disk_stalled = true;
    play(Throw::Rock, Throw::Paper);
    EXPECT_EQ(said[ann.peer].size(), before);
    ann.disk_stalled = false;
    settle();
    EXPECT_EQ(bo.saved().rounds.size(), 1U);
}

TEST_F(TwoInARoom, AStoppingServerTellsEveryone) {
    server.stop();
    settle();
    EXPECT_EQ(ann.ending(), "stopped");
    EXPECT_EQ(bo.ending(), "stopped");
    EXPECT_EQ(host().ending(), "stopped");
}

TEST(Versions, BothAreNamedInTheRefusal) {
    FakeNetwork network;
    const Peer newer = network.connect();
    network.say(newer, Hello{protocol_version + 1, "7.0"});
    EXPECT_TRUE(network.last<Hello>(newer) == Hello{});
    network.say(newer, Open{.terms = classic_terms()});
    EXPECT_EQ(network.server.room_count(), 0U);

    HonestClient older(guest_ticket("Bo", "AB23"), read_as_classic, {});
    older.receive(encode(Hello{9, "7.0"}) + "fields of the future", {});
    EXPECT_EQ(older.ending(), "version");
    EXPECT_EQ(older.closed()->values.at(0).second, SG_VERSION " (" + std::to_string(protocol_version) + ")");
    EXPECT_EQ(older.closed()->values.at(1).second, "7.0 (9)");
}

}  // namespace
}  // namespace sg::net
