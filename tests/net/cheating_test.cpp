// An honest player against a cheating client, and against a cheating server.
#include <gtest/gtest.h>

#include "net/fake_network.hpp"

namespace sg::net {
namespace {

// Ann hosts and throws rock. The cheat would like to have thrown paper.
struct CheatingClient : testing::Test, FakeNetwork {
    CheatingClient() { pick(ann, Throw::Rock); }

    RoomState seen() { return last<RoomState>(cheat).value(); }
    Turn turn() { return {seen().pairing->match, seen().rounds}; }
    Digest sealed(const Opening& opening) {
        return commitment(match_id(classic_terms(), *seen().pairing), turn().round, 1, opening);
    }
    void commit(const Opening& opening) { say(cheat, Commit{turn(), sealed(opening)}); }
    void reveal(const Opening& opening) { say(cheat, Reveal{turn(), opening}); }
    void expect_forfeit(ForfeitReason cause, std::size_t rounds = 0) {
        EXPECT_TRUE(ann.saved().forfeit == (Forfeit{true, cause}));
        EXPECT_EQ(ann.saved().rounds.size(), rounds);
    }

    HonestClient& ann = host();
    Secret token{42};
    Peer cheat = enter(Join{{"Cy"}, token, ann.ticket().code});
    Opening paper{Throw::Paper, {1}};
    Opening scissors{Throw::Scissors, {1}};
};

TEST_F(CheatingClient, SeesNoThrowBeforeRevealingItsOwn) {
    const Secret nonce = ann.saved().mine->nonce;
    commit(scissors);
    ASSERT_TRUE(std::holds_alternative<Reveal>(said[ann.peer].back()));
    for (const Message& message : heard[cheat])
        EXPECT_EQ(encode(message).find(Bytes(nonce.begin(), nonce.end())), Bytes::npos);
    EXPECT_FALSE(seen().rival_opening);
    reveal(scissors);
    EXPECT_EQ(seen().rival_opening.value().nonce, nonce);
    EXPECT_EQ(ann.saved().rounds.at(0).outcome(), Outcome::Win);
}

TEST_F(CheatingClient, LearnsNothingFromTheLastRoundsNonce) {
    commit(scissors);
    reveal(scissors);
    pick(ann, Throw::Rock);
    EXPECT_NE(ann.saved().mine->nonce, seen().rival_opening->nonce);
}

TEST_F(CheatingClient, CannotCopyACommitmentEvenKnowingWhatOpensIt) {
    const Opening anns = *ann.saved().mine;
    say(cheat, Commit{turn(), seen().rival_commitment.value()});
    reveal(anns);
    expect_forfeit(ForfeitReason::Foul);
}

TEST_F(CheatingClient, CannotUseACommitmentOfAnEarlierRound) {
    const Digest old = sealed(paper);
    commit(paper);
    reveal(paper);
    pick(ann, Throw::Rock);
    say(cheat, Commit{turn(), old});
    reveal(paper);
    expect_forfeit(ForfeitReason::Foul, 1);
}

TEST_F(CheatingClient, CannotWinARoundTwiceByReplayingIt) {
    const Commit first{turn(), sealed(paper)};
    for (int time = 0; time < 2; ++time) {
        say(cheat, first);
        say(cheat, Reveal{first.turn, paper});
    }
    EXPECT_EQ(seen().rounds, 1U);
    EXPECT_TRUE(ann.saved().playing());
}

TEST_F(CheatingClient, ForfeitsByAFalseReveal) {
    commit(scissors);
    reveal(paper);
    expect_forfeit(ForfeitReason::Foul);
    EXPECT_FALSE(seen().rival_opening);
}

TEST_F(CheatingClient, ForfeitsByWithholdingItsReveal) {
    commit(scissors);
    wait(20s);
    expect_forfeit(ForfeitReason::Withheld);
    EXPECT_FALSE(seen().rival_opening);
}

TEST_F(CheatingClient, ForfeitsByChangingItsCommitmentEvenAfterRejoining) {
    commit(scissors);
    cheat = enter(Rejoin{token, ann.ticket().code});
    commit(paper);
    expect_forfeit(ForfeitReason::Foul);
}

TEST_F(CheatingClient, ForfeitsByAGestureOutsideTheSet) {
    const Opening dynamite{throw_at(200)};
    commit(dynamite);
    reveal(dynamite);
    expect_forfeit(ForfeitReason::Foul);
}

TEST_F(CheatingClient, ForfeitsByRevealingWithoutACommitment) {
    reveal(paper);
    expect_forfeit(ForfeitReason::Foul);
}

TEST_F(CheatingClient, ForfeitsByPosingAsTheServer) {
    say(cheat, RoomState{.forfeit = Forfeit{}});
    expect_forfeit(ForfeitReason::Foul);
}

TEST_F(CheatingClient, CannotStallByDroppingAgainAndAgain) {
    for (int drop = 0; drop <= drops_a_round; ++drop) {
        EXPECT_TRUE(ann.saved().playing());
        server.disconnect(cheat, now);
        wait(29s);
        cheat = enter(Rejoin{token, ann.ticket().code});
    }
    expect_forfeit(ForfeitReason::Dropped);
}

TEST_F(CheatingClient, CannotStallByAnsweringTheHeartbeatSlowly) {
    silent = {cheat};
    for (int answers = 0; answers < 14; ++answers) {
        wait(7s);
        say(cheat, Pong{});
    }
    expect_forfeit(ForfeitReason::Slow);
}

TEST_F(CheatingClient, CannotTakeTheOtherSeatOrRestartTheMatch) {
    EXPECT_EQ(disconnect_reason(enter(Rejoin{ann.ticket().player.share, ann.ticket().code})),
              DisconnectReason::SeatGone);
    say(cheat, Rematch{1});
    EXPECT_FALSE(ann.room_state()->rival_wants_rematch);
    EXPECT_EQ(ann.ending(), "");
}

TEST(CheatingHost, CannotShowOneRuleSetAndBeJudgedByAnother) {
    FakeNetwork network;
    Terms reversed = classic_terms();
    reversed.beats = {2, 4, 1};
    for (const Terms& terms : {reversed, classic_terms("faulty")})
        EXPECT_EQ(network.join(network.last<Opened>(network.enter(Open{.terms = terms}))->code).ending(),
                  "bad_rules");
}

// The same room, but from here on Ann hears what the test makes up.
struct CheatingServer : CheatingClient {
    void tell(const RoomState& room_state) {
        ann.receive(encode(room_state), now);
        settle();
    }
    RoomState truth() const { return *ann.room_state(); }
};

TEST_F(CheatingServer, HearsNoThrowUntilTheRivalsIsFixed) {
    EXPECT_TRUE(std::holds_alternative<Commit>(said[ann.peer].back()));
    ann.disk_stalled = true;
    commit(scissors);
    EXPECT_TRUE(std::holds_alternative<Commit>(said[ann.peer].back()));
}

TEST_F(CheatingServer, CannotChangeTheRivalsThrow) {
    commit(scissors);
    tell({.pairing = truth().pairing, .rounds = 1, .rival_opening = paper});
    EXPECT_EQ(ann.ending(), "tampered");
    expect_forfeit(ForfeitReason::Foul);
}

TEST_F(CheatingServer, CannotSwapTheRivalsCommitmentEvenAcrossARestart) {
    commit(scissors);
    HonestClient again(ann.saved(), read_as_classic, now);
    again.receive(encode(RoomState{.pairing = truth().pairing, .rival_commitment = sealed(paper)}), now);
    EXPECT_EQ(again.ending(), "tampered");
}

TEST_F(CheatingServer, CannotMirrorAThrow) {
    const Opening anns = *ann.saved().mine;
    tell({.pairing = truth().pairing, .rival_commitment = seen().rival_commitment});
    tell({.pairing = truth().pairing, .rounds = 1, .rival_opening = anns});
    expect_forfeit(ForfeitReason::Foul);
}

TEST_F(CheatingServer, CannotStartTheMatchAgain) {
    tell({.pairing = Pairing{2, truth().pairing->players}});
    EXPECT_EQ(ann.ending(), "tampered");
}

TEST_F(CheatingServer, CannotKeepAPlayerWaitingForEver) {
    commit(scissors);
    for (int minute = 0; minute < 10; ++minute) {
        RoomState endless = truth();
        endless.ms_left = 1'000'000'000;
        tell(endless);
        ann.advance(now += 1min);
    }
    EXPECT_EQ(ann.ending(), "stalled");
}

}  // namespace
}  // namespace sg::net
