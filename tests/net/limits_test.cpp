// The server's limits on size, rate, rooms and idle time.
#include <gtest/gtest.h>

#include "net/hall.hpp"

namespace sg::net {
namespace {

TEST(ServerLimit, AnOversizedOrMisplacedMessageEndsTheConnection) {
    Hall hall;
    const Peer large = hall.connect();
    hall.say_bytes(large, encode(Hello{}) + std::string(longest_message, ' '));
    EXPECT_EQ(hall.farewell(large), Farewell::Garbled);
    const Peer rude = hall.connect();
    hall.say(rude, Open{.terms = classic_terms()});
    EXPECT_EQ(hall.farewell(rude), Farewell::Garbled);
    EXPECT_EQ(hall.farewell(hall.enter(Commit{})), Farewell::Garbled);
    EXPECT_EQ(hall.farewell(hall.enter(Hello{})), Farewell::Garbled);
}

TEST(ServerLimit, FortyMessagesAtOnceAndThenTwentyASecond) {
    Hall hall;
    const Peer peer = hall.enter(Open{.terms = classic_terms()});
    for (int sent = 2; sent < 40; ++sent) hall.say(peer, Rematch{});
    hall.wait(1s);
    for (int sent = 0; sent < 20; ++sent) hall.say(peer, Rematch{});
    EXPECT_FALSE(hall.farewell(peer));
    hall.say(peer, Rematch{});
    EXPECT_EQ(hall.farewell(peer), Farewell::TooFast);
    EXPECT_EQ(hall.server.room_count(), 0U);
}

TEST(ServerLimit, AFullServerOpensNoRoomUntilOneCloses) {
    Hall hall({.rooms = 2});
    Honest& first = hall.host();
    const Honest& second = hall.host();
    EXPECT_EQ(hall.host().ending(), "busy");
    EXPECT_TRUE(hall.join(second.ticket().code).saved().playing());
    first.leave();
    hall.settle();
    EXPECT_TRUE(hall.host().saved().seated);
}

TEST(ServerLimit, RuleSetsShareOneBudget) {
    Hall hall({.rules_bytes = 100});
    Honest& first = hall.host(classic_terms(std::string(60, '#')));
    EXPECT_EQ(hall.host(classic_terms(std::string(41, '#'))).ending(), "busy");
    first.leave();
    hall.settle();
    EXPECT_TRUE(hall.host(classic_terms(std::string(100, '#'))).saved().seated);
}

TEST(ServerLimit, OneAddressHasOnlySoManyConnectionsAndRooms) {
    Hall hall({.per_address = 2});
    const Open open{.terms = classic_terms()};
    const std::array peers{hall.enter(open), hall.enter(open)};
    EXPECT_EQ(hall.farewell(hall.connect()), Farewell::Crowded);
    // Their rooms outlast them, for the time to rejoin.
    for (const Peer peer : peers) hall.server.disconnect(peer, hall.now);
    EXPECT_EQ(hall.farewell(hall.enter(open)), Farewell::Crowded);
    EXPECT_FALSE(hall.farewell(hall.enter(open, 2)));
    hall.wait(30s);
    EXPECT_FALSE(hall.farewell(hall.enter(open)));
}

TEST(ServerLimit, AfterTenWrongCodesEvenTheRightOneMustWait) {
    Hall hall;
    const Join right{.code = hall.host().ticket().code};
    for (int guess = 0; guess < 10; ++guess)
        EXPECT_EQ(hall.farewell(hall.enter(Join{.code = "2222"}, 7)), Farewell::NoRoom);
    EXPECT_EQ(hall.farewell(hall.enter(right, 7)), Farewell::Guessing);
    EXPECT_EQ(hall.join("2222").ending(), "no_room");
    hall.wait(6s);
    EXPECT_TRUE(hall.last<Joined>(hall.enter(right, 7)));
}

TEST(ServerLimit, ACallerHasTwentySecondsToTakeASeat) {
    Hall hall;
    const Peer peer = hall.connect();
    hall.wait(19s);
    EXPECT_FALSE(hall.farewell(peer));
    hall.wait(1s);
    EXPECT_EQ(hall.farewell(peer), Farewell::Idle);
}

void expect_idle_after(Hall& hall, const Honest& player, std::chrono::seconds time) {
    hall.wait(time - 1s);
    EXPECT_EQ(player.ending(), "");
    hall.wait(1s);
    EXPECT_EQ(player.ending(), "idle");
    EXPECT_EQ(hall.server.room_count(), 0U);
}

TEST(ServerLimit, ARoomWaitsFifteenMinutesForAGuest) {
    Hall hall;
    expect_idle_after(hall, hall.host(), 15min);
}

TEST(ServerLimit, ARoomWhereNeitherThrowsClosesInAMinute) {
    Hall hall;
    expect_idle_after(hall, hall.join(hall.host().ticket().code), 1min);
}

TEST(ServerLimit, ARoomWaitsFiveMinutesForARematch) {
    Hall hall;
    Honest& guest = hall.join(hall.host().ticket().code);
    hall.pick(guest, Throw::Rock);
    hall.wait(1min);
    expect_idle_after(hall, guest, 5min);
}

}  // namespace
}  // namespace sg::net
