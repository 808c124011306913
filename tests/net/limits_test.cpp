// The server's limits on size, rate, rooms and idle time.
#include <gtest/gtest.h>

#include "net/fake_network.hpp"

namespace sg::net {
namespace {

TEST(ServerLimit, AnOversizedOrMisplacedMessageEndsTheConnection) {
    FakeNetwork network;
    const Peer large = network.connect();
    network.say_bytes(large, encode(Hello{}) + std::string(longest_message, ' '));
    EXPECT_EQ(network.disconnect_reason(large), DisconnectReason::Garbled);
    const Peer rude = network.connect();
    network.say(rude, Open{.terms = classic_terms()});
    EXPECT_EQ(network.disconnect_reason(rude), DisconnectReason::Garbled);
    EXPECT_EQ(network.disconnect_reason(network.enter(Commit{})), DisconnectReason::Garbled);
    EXPECT_EQ(network.disconnect_reason(network.enter(Hello{})), DisconnectReason::Garbled);
}

TEST(ServerLimit, FortyMessagesAtOnceAndThenTwentyASecond) {
    FakeNetwork network;
    const Peer peer = network.enter(Open{.terms = classic_terms()});
    for (int sent = 2; sent < 40; ++sent) network.say(peer, Rematch{});
    network.wait(1s);
    // The answer to the heartbeat is one of the twenty.
    for (int sent = 1; sent < 20; ++sent) network.say(peer, Rematch{});
    EXPECT_FALSE(network.disconnect_reason(peer));
    network.say(peer, Rematch{});
    EXPECT_EQ(network.disconnect_reason(peer), DisconnectReason::TooFast);
    EXPECT_EQ(network.server.room_count(), 0U);
}

TEST(ServerLimit, AFullServerOpensNoRoomUntilOneCloses) {
    FakeNetwork network({.rooms = 2});
    HonestClient& first = network.host();
    const HonestClient& second = network.host();
    EXPECT_EQ(network.host().ending(), "busy");
    EXPECT_TRUE(network.join(second.ticket().code).saved().playing());
    first.leave();
    network.settle();
    EXPECT_TRUE(network.host().saved().seated);
}

TEST(ServerLimit, TheOldestCallerWithoutASeatMakesWay) {
    FakeNetwork network({.per_address = 2});
    const std::array neighbours{network.connect(), network.connect(), network.connect()};
    EXPECT_EQ(network.disconnect_reason(neighbours[0]), DisconnectReason::Crowded);
    for (std::uint32_t address = 2; address < most_unseated; ++address) network.connect(address);
    EXPECT_FALSE(network.disconnect_reason(neighbours[1]));
    EXPECT_FALSE(network.disconnect_reason(network.connect(999)));
    EXPECT_EQ(network.disconnect_reason(neighbours[1]), DisconnectReason::Busy);
}

TEST(ServerLimit, WithEightMatchesFromOneAddressASeatIsStillTakenBack) {
    FakeNetwork network;
    Ticket held;
    for (int match = 0; match < 8; ++match) held = network.join(network.host().ticket().code).saved();
    EXPECT_EQ(network.host().ending(), "crowded");
    for (int idler = 0; idler < 16; ++idler) network.connect();
    EXPECT_TRUE(network.arrive(held).in_sync());
}

TEST(ServerLimit, APlayerWhoDoesNotAnswerTheHeartbeatForEightSecondsIsDisconnected) {
    FakeNetwork network;
    const Peer peer = network.enter(Open{.terms = classic_terms()});
    network.silent = {peer};
    network.wait(8s);
    network.say(peer, Rematch{});
    EXPECT_FALSE(network.disconnect_reason(peer));
    network.wait(1s);
    EXPECT_EQ(network.disconnect_reason(peer), DisconnectReason::Silent);
}

TEST(ServerLimit, AResultIsKeptFiveMinutesForAPlayerWhoDropped) {
    FakeNetwork network;
    HonestClient& guest = network.join(network.host().ticket().code);
    network.wait(1s);
    network.cut(guest);
    network.wait(30s + 5min - 1s);
    EXPECT_EQ(network.server.room_count(), 1U);
    network.wait(1s);
    EXPECT_EQ(network.server.room_count(), 0U);
}

TEST(ServerLimit, RuleSetsShareOneBudget) {
    FakeNetwork network({.rules_bytes = 100});
    HonestClient& first = network.host(classic_terms(std::string(60, '#')));
    EXPECT_EQ(network.host(classic_terms(std::string(41, '#'))).ending(), "busy");
    first.leave();
    network.settle();
    EXPECT_TRUE(network.host(classic_terms(std::string(100, '#'))).saved().seated);
}

TEST(ServerLimit, OneAddressHasOnlySoManyPlayersAndRooms) {
    FakeNetwork network({.per_address = 2});
    const Open open{.terms = classic_terms()};
    const std::array peers{network.enter(open), network.enter(open)};
    const Join join{.token = {1}, .code = network.last<Opened>(peers[0])->code};
    EXPECT_EQ(network.disconnect_reason(network.enter(join)), DisconnectReason::Crowded);
    // Their rooms still count against the limit, until the time to rejoin has passed.
    for (const Peer peer : peers) network.server.disconnect(peer, network.now);
    EXPECT_EQ(network.disconnect_reason(network.enter(open)), DisconnectReason::Crowded);
    EXPECT_FALSE(network.disconnect_reason(network.enter(open, 2)));
    network.wait(30s);
    EXPECT_FALSE(network.disconnect_reason(network.enter(open)));
}

TEST(ServerLimit, AfterTenWrongCodesEvenTheRightOneMustWait) {
    FakeNetwork network;
    const Join right{.code = network.host().ticket().code};
    for (int guess = 0; guess < 10; ++guess)
        EXPECT_EQ(network.disconnect_reason(network.enter(Join{.code = "2222"}, 7)),
                  DisconnectReason::NoRoom);
    EXPECT_EQ(network.disconnect_reason(network.enter(right, 7)), DisconnectReason::Guessing);
    EXPECT_EQ(network.join("2222").ending(), "no_room");
    network.wait(6s);
    EXPECT_TRUE(network.last<Joined>(network.enter(right, 7)));
}

TEST(ServerLimit, ACallerHasTwentySecondsToTakeASeat) {
    FakeNetwork network;
    const Peer peer = network.connect();
    network.wait(19s);
    EXPECT_FALSE(network.disconnect_reason(peer));
    network.wait(1s);
    EXPECT_EQ(network.disconnect_reason(peer), DisconnectReason::Idle);
}

void expect_idle_after(FakeNetwork& network, const HonestClient& player, std::chrono::seconds time) {
    network.wait(time - 1s);
    EXPECT_EQ(player.ending(), "");
    network.wait(1s);
    EXPECT_EQ(player.ending(), "idle");
    EXPECT_EQ(network.server.room_count(), 0U);
}

TEST(ServerLimit, ARoomWaitsFifteenMinutesForAGuest) {
    FakeNetwork network;
    expect_idle_after(network, network.host(), 15min);
}

TEST(ServerLimit, ARoomWhereNeitherThrowsClosesInAMinute) {
    FakeNetwork network;
    expect_idle_after(network, network.join(network.host().ticket().code), 1min);
}

TEST(ServerLimit, ARoomWaitsFiveMinutesForARematch) {
    FakeNetwork network;
    HonestClient& guest = network.join(network.host().ticket().code);
    network.pick(guest, Throw::Rock);
    network.wait(1min);
    expect_idle_after(network, guest, 5min);
}

}  // namespace
}  // namespace sg::net
