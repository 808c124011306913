// Online play between two sessions: hosting, poor lines, drops, and what is saved.
#include <sys/socket.h>

#include "session/online/online_pair.hpp"

namespace sg {
namespace {

int open_network_sockets() {
    int count = 0;
    for (int descriptor = 3; descriptor < 256; ++descriptor) {
        sockaddr address{};
        socklen_t size = sizeof address;
        if (getsockname(descriptor, &address, &size) == 0 && address.sa_family != AF_UNIX) count += 1;
    }
    return count;
}

TEST_F(LoopbackPair, NothingListensUntilAPlayerHostsOrAfterTheyLeave) {
    ann.session.reset();
    bo.session.reset();
    const int inherited = open_network_sockets();
    ann.relaunch();
    bo.relaunch();
    pass(1s);
    EXPECT_EQ(open_network_sockets(), inherited);
    meet_at_anns();
    EXPECT_EQ(open_network_sockets(), inherited + 5);
    ann.online().leave();
    pass(1s);
    EXPECT_EQ(bo.reason(), "online.reason.rival_left");
    EXPECT_EQ(bo.view().bout.winner(), 0);
    EXPECT_EQ(open_network_sockets(), inherited);
}

TEST_F(OnlinePair, AHostedMatchIsSavedApartFromDuelAndARematchIsOnePressEach) {
    meet_at_anns();
    EXPECT_EQ(ann.view().bout.seats[1].name, "Bo");
    play("rrr", "srs");
    EXPECT_EQ(bo.view().bout.winner(), 1);
    ann.online().ask_rematch();
    bo.online().ask_rematch();
    until_both(OnlineStage::Playing);
    play("r", "p");
    EXPECT_EQ(ann.saved_rounds(), 4);
    EXPECT_EQ(ann.online().tally().wins, 2);
    EXPECT_EQ(ann.session->records().duel().total().rounds(), 0);
}

TEST_F(LoopbackPair, TheHostsRuleSetTravelsToAGuestWhoLacksIt) {
    std::string source = ann.session->rule_choice().all().back()->source;
    source += "# " + std::string(net::longest_rules - source.size() - 3, '-') + "\n";
    const SharedRules rules = ann.session->rules_from(source);
    meet(rules);
    EXPECT_EQ(bo.view().bout.rules->source, source);
    ASSERT_GT(rules->size(), 4);
    play(throw_at(4), throw_at(3));
    EXPECT_TRUE(bo.view().bout.rounds[0] == rules->exchange(throw_at(3), throw_at(4)));
}

TEST_F(OnlinePair, OnSlowLinesMatchesFinishAndAgree) {
    for (int match = 1; match <= 3; ++match) {
        ann.line->delay = bo.line->delay = match * 200ms;
        meet();
        play("rpss", "spr" + std::string(match == 2 ? "r" : "p"));
        until_both(OnlineStage::Over);
        for (int round = 0; round < 4; ++round)
            EXPECT_TRUE(ann.view().bout.rounds.at(round) == seen_from(1, bo.view().bout.rounds.at(round)));
        EXPECT_EQ(ann.view().bout.winner(), match == 2 ? 1 : 0);
        EXPECT_EQ(bo.view().bout.winner(), match == 2 ? 0 : 1);
        EXPECT_GE(bo.view().ping_ms, match * 400);
    }
    EXPECT_EQ(ann.saved_rounds(), 12);
    EXPECT_EQ(bo.saved_rounds(), 12);
}

TEST_F(LoopbackPair, TheLinkStaysUpAtAMinimisedWindowsFivePollsASecond) {
    meet_at_anns();
    frame = 200ms;
    until([&] {
        EXPECT_TRUE(ann.awaits(OnlineWait::MyThrow) && bo.awaits(OnlineWait::MyThrow));
        return bo.view().countdown.value().seconds < 15;
    });
    play("r", "p");
}

TEST_F(OnlinePair, APlayerWhoSitsInAMenuIsCountedDownAndForfeits) {
    meet();
    ann.online().pick(Throw::Rock);
    until([&] { return ann.view().countdown.value().seconds <= 10; });
    EXPECT_TRUE(ann.awaits(OnlineWait::RivalThrow));
    until_both(OnlineStage::Over);
    EXPECT_EQ(ann.reason(), "online.reason.rival_slow");
    EXPECT_EQ(bo.reason(), "online.reason.slow");
}

TEST_F(OnlinePair, ABrokenLineMendsByItselfWithTheScoreIntact) {
    meet();
    play("r", "p");
    bo.line->cut = true;
    until([&] { return ann.awaits(OnlineWait::RivalAway) && bo.awaits(OnlineWait::Reconnecting); });
    pass(24s);
    bo.line->cut = false;
    until([&] { return ann.awaits(OnlineWait::MyThrow) && bo.awaits(OnlineWait::MyThrow); });
    play("r", "p");
    EXPECT_EQ(bo.view().bout.winner(), 0);
}

TEST_F(OnlinePair, ARelaunchedGameIsOfferedItsSeatAndKeepsItsPick) {
    meet();
    play("r", "p");
    bo.online().pick(Throw::Paper);
    bo.relaunch();
    until([&] { return ann.awaits(OnlineWait::RivalAway); });
    EXPECT_EQ(bo.online().room_to_rejoin(), ann.view().code);
    bo.online().rejoin();
    ann.online().pick(Throw::Rock);
    until_both(OnlineStage::Over);
    EXPECT_EQ(bo.view().bout.score().player, 2);
    EXPECT_EQ(bo.saved_rounds(), 2);
    EXPECT_FALSE(bo.online().room_to_rejoin());
}

TEST_F(OnlinePair, WhicheverPlayerGoesSilentTheOtherIsToldAndNoRoundIsLost) {
    for (const auto& [stays, goes] : {std::pair{&ann, &bo}, std::pair{&bo, &ann}}) {
        meet();
        play("r", "p");
        goes->hung = true;
        until([kept = stays] { return kept->is(OnlineStage::Closed); });
        EXPECT_EQ(stays->reason(), "online.reason.rival_dropped");
        EXPECT_EQ(stays->view().bout.winner(), 0);

        pass(1min);
        goes->hung = false;
        until([woken = goes] { return woken->is(OnlineStage::Closed); });
        EXPECT_EQ(goes->reason(), "online.reason.seat_gone");
    }
    EXPECT_EQ(ann.saved_rounds(), 2);
    EXPECT_EQ(bo.saved_rounds(), 2);
}

TEST_F(OnlinePair, AServerThatGoesSilentIsGivenUpOnAndNoRoundIsLost) {
    meet();
    play("r", "p");
    ann.line->cut = bo.line->cut = true;
    until_both(OnlineStage::Closed);
    for (OnlineCabinet* each : {&ann, &bo}) {
        EXPECT_EQ(each->reason(), "online.reason.connection_lost");
        EXPECT_FALSE(each->view().bout.winner());
        EXPECT_EQ(each->saved_rounds(), 1);
    }
}

TEST_F(OnlinePair, EachWayOfFailingToJoinHasItsOwnReason) {
    meet();
    const auto reason_for = [&](const std::string& address, const std::string& code,
                                const std::string& name) {
        bo.online().join_room(address, code, name);
        until([&] { return bo.is(OnlineStage::Closed); });
        return bo.reason();
    };
    const std::string address = server_address();
    const std::string other_code = ann.view().code == "2222" ? "3333" : "2222";
    EXPECT_EQ(reason_for("", "AB23", "Bo"), "online.reason.bad_address");
    EXPECT_EQ(reason_for(address, "AB", "Bo"), "online.reason.bad_code");
    EXPECT_EQ(reason_for(address, "AB23", "B\no"), "online.reason.bad_name");
    EXPECT_EQ(reason_for(address, other_code, "Bo"), "online.reason.no_room");
    bo.line->cut = true;
    EXPECT_EQ(reason_for(address, "AB23", "Bo"), "online.reason.unreachable");
}

TEST(OnlineLookup, AnUnknownNameIsReportedAndASlowLookupHoldsUpNoPoll) {
    std::promise<void> answered;
    net::WebSocketNetwork network([answer = answered.get_future().share()](const std::string&) {
        answer.wait();
        return std::vector<std::string>();
    });
    net::ClientConnection connection(network.dialler(), {"nowhere.invalid"}, "",
                                     net::guest_ticket("Bo", "AB23"), {});
    connection.poll({});
    EXPECT_FALSE(connection.client().closed());
    answered.set_value();
    for (int tries = 0; tries < 7'000 && !connection.client().closed(); ++tries) {
        std::this_thread::sleep_for(2ms);
        connection.poll(net::Millis(tries));
    }
    EXPECT_EQ(connection.client().closed().value().id, "online.reason.unknown_host");
}

}  // namespace
}  // namespace sg
