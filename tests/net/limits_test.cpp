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
    for (int sent = 0; sent < 20; ++sent) network.say(peer, Rematch{});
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

TEST(ServerLimit, ConnectionsAreTwoForEachRoomAnd128More) {
    FakeNetwork network({.rooms = 1});
    for (std::uint32_t address = 0; address < 130; ++address)
        ASSERT_FALSE(network.disconnect_reason(network.connect(address)));
    EXPECT_EQ(network.disconnect_reason(network.connect(130)), DisconnectReason::Busy);
}

TEST(ServerLimit, RuleSetsShareOneBudget) {
    FakeNetwork network({.rules_bytes = 100});
    HonestClient& first = network.host(classic_terms(std::string(60, '#')));
    EXPECT_EQ(network.host(classic_terms(std::string(41, '#'))).ending(), "busy");
    first.leave();
    network.settle();
    EXPECT_TRUE(network.host(classic_terms(std::string(100, '#'))).saved().seated);
}

TEST(ServerLimit, OneAddressHasOnlySoManyConnectionsAndRooms) {
    FakeNetwork network({.per_address = 2});
    const Open open{.terms = classic_terms()};
    const std::array peers{network.enter(open), network.enter(open)};
    EXPECT_EQ(network.disconnect_reason(network.connect()), DisconnectReason::Crowded);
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
