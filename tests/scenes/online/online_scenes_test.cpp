// Two cabinets meet on loopback, through their screens and by pad alone.
#include <gmock/gmock.h>
#include <thread>

#include "scenes/cabinet.hpp"
#include "support/simulated_network.hpp"

namespace sg {
namespace {

class OnlineScreens : public testing::TestWithParam<std::string> {
protected:
    void run_until(const std::function<bool()>& done) {
        for (int turn = 0; turn < 4000 && !done(); ++turn) {
            for (Cabinet* cabinet : {&host, &guest}) {
                cabinet->session.poll();
                cabinet->wait(0.05F);
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        ASSERT_TRUE(done()) << "at " << host.scene() << " and " << guest.scene();
        for (Cabinet* cabinet : {&host, &guest}) {
            cabinet->wait(2);
            EXPECT_THAT(cabinet->faults(), testing::IsEmpty()) << cabinet->scene();
        }
    }
    void run_until_both_at(std::string_view scene) {
        run_until([&] { return host.scene() == scene && guest.scene() == scene; });
    }
    void enter_code(const std::string& code) {
        std::size_t focus = 0;
        for (const char letter : code) {
            for (; focus != room_code_letters.find(letter);
                 focus = (focus + 1) % (room_code_letters.size() + 2))
                guest.tap(Button::Right);
            guest.tap(Button::South);
        }
        guest.tap(Button::Start);
    }

    void host_a_room() {
        host.click_on("online.host");
        run_until([&] { return host.session.online().view().stage == OnlineStage::Waiting; });
    }

    Cabinet host{{.place = route::Online{}, .language = GetParam()}};
    Cabinet guest{{.place = route::Online{}, .language = GetParam(), .online = host.online_setup}};
};

TEST_P(OnlineScreens, AHostsRulesTravelAndARematchIsOnePressEach) {
    const OnlineView& hosted = host.session.online().view();
    const OnlineView& joined = guest.session.online().view();
    host.tap({Button::Up, Button::Right, Button::Down, Button::Down, Button::Down, Button::South});
    run_until([&] { return hosted.stage == OnlineStage::Waiting; });
    guest.session.memos().set(Memo::Address, hosted.own_addresses.at(0));
    guest.tap({Button::South, Button::South});
    enter_code(hosted.code);
    run_until([&] { return guest.scene() == "key_check"; });
    EXPECT_NE(host.look().find_text(hosted.check), nullptr);
    for (const std::size_t group : {0U, 5U, 10U})
        EXPECT_NE(guest.look().find_text(hosted.check.substr(group, 4)), nullptr);
    guest.tap(Button::South);
    run_until_both_at("online_bout");
    EXPECT_EQ(joined.bout.rules->id, "lizard-spock");
    EXPECT_EQ(joined.bout.seats[1].name, joined.bout.seats[0].name + " 2");
    EXPECT_EQ(guest.session.memos()[Memo::RoomCode], "");
    // A server that gave a seat stays on the list under the next address. A host has none to keep.
    guest.session.memos().set(Memo::Address, "localhost");
    EXPECT_THAT(guest.session.memos().servers(),
                testing::ElementsAre("localhost", hosted.own_addresses.at(0)));
    EXPECT_THAT(host.session.memos().servers(), testing::IsEmpty());
    for (const std::size_t round : {1U, 2U}) {
        host.tap(Button::North);
        guest.tap(Button::West);
        run_until([&] { return hosted.bout.rounds.size() == round && joined.bout.rounds.size() == round; });
    }
    run_until_both_at("online_result");
    EXPECT_EQ(joined.bout.score(), (Score{0, 2}));
    host.tap(Button::South);
    guest.tap(Button::South);
    run_until_both_at("online_bout");
    guest.tap({Button::Start, Button::Down, Button::South, Button::South});
    run_until([&] { return host.scene() == "online_result"; });
    EXPECT_EQ(hosted.bout.forfeited, 1);
}

TEST_P(OnlineScreens, AListedGameIsJoinedWithoutTypingAnAddressAndTheCheckCanBeRefused) {
    host_a_room();
    run_until([&] { return !guest.session.online().watch_network()->empty(); });
    guest.tap(Button::South);
    run_until([&] { return guest.scene() == "nearby"; });
    guest.tap(Button::South);
    enter_code(host.session.online().view().code);
    run_until([&] { return guest.scene() == "key_check"; });
    guest.tap({Button::Down, Button::South});
    run_until([&] { return guest.scene() == "online"; });
    EXPECT_EQ(host.session.online().view().stage, OnlineStage::Waiting);
    EXPECT_EQ(guest.session.memos()[Memo::ServerKeys], "");
}

TEST_P(OnlineScreens, AnInvitationIsCopiedAndPastedByMouse) {
    guest.clipboard.text = "second-guess://127.0.0.1/AB";
    guest.click_on("online.paste");
    run_until([&] { return guest.scene() == "room"; });
    EXPECT_EQ(guest.session.online().view().reason.value().id, "online.reason.bad_invitation");
    guest.tap(Button::East);
    host_a_room();
    host.click_on("online.copy");
    guest.clipboard.text = host.clipboard.text;
    guest.click_on("online.paste");
    run_until_both_at("online_bout");
}

TEST_P(OnlineScreens, AnInvitationPastedIntoTheAddressFieldIsAccepted) {
    guest.tap(Button::South);
    host_a_room();
    host.tap(Button::South);
    ASSERT_EQ(guest.scene(), "address");
    guest.clipboard.text = host.clipboard.text;
    guest.director.handle({Action::Paste});
    run_until_both_at("online_bout");
}

TEST_P(OnlineScreens, TheShortcutsCopyAndPasteAnInvitationAndMashingNeitherLeavesNorPicks) {
    host_a_room();
    host.send(KeyChanged{Key::C, true, bit_of(Key::LeftCtrl), 'c'});
    guest.clipboard.text = "Come and play:\r\n" + host.clipboard.text + "\r\n";
    guest.send(KeyChanged{Key::V, true, bit_of(Key::LeftCtrl), 'v'});
    run_until_both_at("online_bout");
    const OnlineView& hosted = host.session.online().view();
    run_until([&] {
        guest.tap(Button::West);
        host.tap(Button::North);
        return host.scene() == "online_result" && guest.scene() == "online_result";
    });
    guest.tap(Button::South);
    run_until([&] { return hosted.wants_rematch[1]; });
    host.tap(Button::South);
    bool picked = false;
    run_until([&] {
        if (host.scene() != "online_bout") return false;
        host.tap(Button::North);
        picked = hosted.bout.picked[0];
        return true;
    });
    EXPECT_FALSE(picked || hosted.bout.picked[0]);
}

TEST_P(OnlineScreens, AChangedKeyIsRefusedAndCanBeForgotten) {
    host_a_room();
    const OnlineView& hosted = host.session.online().view();
    const net::Address address = parse_address(hosted.own_addresses.at(0)).value();
    guest.session.memos().set_server_key(address, std::string(64, 'a'));
    guest.session.online().join_room(hosted.own_addresses.at(0), hosted.code, "BO");
    guest.director.go(route::OnlineRoom{});
    run_until([&] { return guest.session.online().view().can_forget_key; });
    guest.click_on("online.forget_key");
    EXPECT_EQ(guest.session.memos().server_key(address), "");
}

INSTANTIATE_TEST_SUITE_P(Languages, OnlineScreens, testing::Values("en", "zh-Hans", "zh-Hant"));

TEST(HostWithTwoAddresses, ShowsEachInTurnAndInvitesToTheOneShown) {
    net::SimulatedNetwork world;
    std::vector<std::string> addresses{"127.0.0.2", "127.0.0.3"};
    Cabinet host(
        {.place = route::Online{},
         .online = {.local_addresses = [&] { return addresses; }, .network = world.add_machine("host")}});
    host.click_on("online.host");
    for (int turn = 0; turn < 10; ++turn) {
        host.session.poll();
        host.wait(0.2F);
    }
    for (const std::string& address : addresses) {
        EXPECT_NE(host.look().find_text(address), nullptr);
        EXPECT_THAT(host.faults(), testing::IsEmpty());
        host.tap({Button::South, Button::Right});
        EXPECT_EQ(parse_invitation(host.clipboard.text).value().server.host, address);
    }
}

// None of these gets as far as opening a socket.
struct ServerList : testing::Test {
    void enter(const std::string& address) {
        ASSERT_EQ(cabinet.scene(), "address");
        cabinet.send(TextTyped{address});
        cabinet.tap(Button::Start);
    }

    Cabinet cabinet{{.place = route::Online{}}};
    Memos& memos = cabinet.session.memos();
};

TEST_F(ServerList, TheFirstJoinGoesFromTheAddressStraightToTheCode) {
    cabinet.tap(Button::South);
    enter("127.0.0.1");
    EXPECT_EQ(cabinet.scene(), "entry");
    EXPECT_EQ(memos[Memo::Address], "127.0.0.1");
    EXPECT_EQ(cabinet.session.online().view().stage, OnlineStage::Off);
}

TEST_F(ServerList, WhatIsNoAddressIsRefusedWithItsReasonAndStaysToBeMended) {
    cabinet.tap(Button::South);
    enter("127.0.0.1:70000");
    cabinet.wait(1);
    EXPECT_NE(cabinet.look().find_text(cabinet.text("servers.refused")), nullptr);
    EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
    EXPECT_THAT(memos.servers(), testing::IsEmpty());
    cabinet.tap({Button::West, Button::Start});
    EXPECT_EQ(memos[Memo::Address], "127.0.0.1:7000");
}

TEST_F(ServerList, TheCommaOfAGermanNumberPadTypesADot) {
    cabinet.tap(Button::South);
    enter("127,0,0。1");
    EXPECT_EQ(memos[Memo::Address], "127.0.0.1");
}

TEST_F(ServerList, AnIpv6AddressCanBeTyped) {
    cabinet.tap(Button::South);
    enter("[::1]:9");
    EXPECT_EQ(memos[Memo::Address], "[::1]:9");
}

TEST_F(ServerList, APadPicksAnEarlierServerAndNothingIsSentBeforeTheCode) {
    for (const char* address : {"127.0.0.1:1", "127.0.0.1:2"}) memos.remember_server(address);
    cabinet.tap({Button::South, Button::Down, Button::South});
    EXPECT_EQ(cabinet.scene(), "entry");
    EXPECT_EQ(memos[Memo::Address], "127.0.0.1:1");
    EXPECT_EQ(cabinet.session.online().view().stage, OnlineStage::Off);
}

TEST_F(ServerList, TheTopAddressCanBeEditedAndTheListForgotten) {
    memos.remember_server("127.0.0.1");
    cabinet.click_on("online.address");
    cabinet.click_on("servers.edit");
    enter(":9");
    EXPECT_EQ(cabinet.scene(), "online");
    EXPECT_THAT(memos.servers(), testing::ElementsAre("127.0.0.1:9", "127.0.0.1"));
    cabinet.click_on("online.address");
    cabinet.click_on("servers.forget");
    EXPECT_THAT(memos.servers(), testing::IsEmpty());
}

TEST_F(ServerList, TheLastFiveAreKeptOnceEachAcrossLaunches) {
    for (const char* address : {"a", "b", "c", "d", "e", "C:24747", "f"}) memos.remember_server(address);
    cabinet.session.settle();
    EXPECT_THAT(Session({.folders = {cabinet.folder.path(), cabinet.folder.path()}}).memos().servers(),
                testing::ElementsAre("f", "C:24747", "e", "d", "b"));
}

TEST_F(ServerList, AFullListOfTheLongestAddressesFits) {
    for (const char letter : std::string_view("VWXYZ")) memos.remember_server(std::string(54, letter));
    cabinet.tap(Button::South);
    cabinet.wait(1);
    EXPECT_EQ(cabinet.scene(), "servers");
    EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
}

}  // namespace
}  // namespace sg
