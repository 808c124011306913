// What a relay between a player and a server can learn, over real sockets on loopback; and the keys.
#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "net/transport/listing.hpp"
#include "session/online/online_pair.hpp"
#include "support/loopback_socket.hpp"

namespace sg {
namespace {

// A relay that presents a key of its own, and so can read whatever a player sends it.
class Impostor {
public:
    explicit Impostor(net::Address server) : server_(std::move(server)) {}

    net::Address address() const { return {"127.0.0.1", transport_->port()}; }

    void poll(net::Millis now) {
        for (net::TransportEvent& event : transport_->poll(now, {})) {
            const bool from_server = event.peer == to_server_;
            if (event.kind == net::TransportEvent::Kind::Connected && !event.origin.empty()) {
                calls += 1;
                through_ = false;
                player_ = event.peer;
                to_server_ = transport_->dial(server_);
            }
            through_ = through_ || (from_server && event.kind == net::TransportEvent::Kind::Connected);
            if (event.kind != net::TransportEvent::Kind::Data) continue;
            recording += event.bytes;
            from_server ? transport_->send(player_, event.bytes) : waiting_.push_back(event.bytes);
        }
        if (through_)
            for (const net::Bytes& bytes : std::exchange(waiting_, {})) transport_->send(to_server_, bytes);
    }

    std::string recording;
    int calls = 0;

private:
    net::Address server_;
    std::unique_ptr<net::Transport> transport_ = net::WebSocketNetwork().listen(
        {{"127.0.0.1", 0}, net::self_made_credentials(net::make_private_key())});
    net::Peer player_ = 0;
    net::Peer to_server_ = 0;
    bool through_ = false;
    std::vector<net::Bytes> waiting_;
};

struct Privacy : LoopbackPair, testing::WithParamInterface<bool> {
    void step() override {
        if (relay) relay->poll();
        if (impostor) impostor->poll(world.now);
        LoopbackPair::step();
    }

    // Opens Ann's room, hosted or on the server, and returns where it really is.
    net::Address open_room() {
        if (hosted) {
            ann.online().host_here("ANNABEL", ann.session->rules(), Format::BestOf3);
            relay.emplace(parse_address(ann.view().own_addresses.at(0))->port);
        } else {
            start_server();
            relay.emplace(server->transport().port());
            ann.online().open_room(relay->address(), "ANNABEL", ann.session->rules(), Format::BestOf3);
        }
        bring(ann, OnlineStage::Waiting);
        return parse_address(hosted ? ann.view().own_addresses.at(0) : server_address()).value();
    }

    static std::string token_of(const OnlineCabinet& player) {
        SQLite::Database save((player.folder / "save.db").string(), SQLite::OPEN_READONLY, 5000);
        const net::Secret token =
            net::decode_ticket(save.execAndGet("SELECT ticket FROM online_seats").getString()).value().token;
        return {token.begin(), token.end()};
    }

    bool hosted = GetParam();
    std::optional<RecordingRelay> relay;
    std::optional<Impostor> impostor;
};

TEST_P(Privacy, ARecordingOfAWholeMatchHoldsNoNameCodeOrToken) {
    open_room();
    bo.online().join_room(relay->address(), ann.view().code, "BORISLAV");
    until([&] { return bo.is(OnlineStage::Checking); });
    EXPECT_EQ(bo.view().check, ann.view().check);
    EXPECT_EQ(bo.view().check.size(), 14U);
    bo.online().confirm_check();
    until_both(OnlineStage::Playing);
    play("rpr", "sps");
    ASSERT_EQ(bo.view().bout.winner(), 1);
    std::vector<std::string> secrets{"ANNABEL",    "BORISLAV", ann.view().code,
                                     token_of(bo), "scissors", "Upgrade"};
    if (!hosted) secrets.push_back(token_of(ann));
    EXPECT_GT(relay->recording.size(), ann.session->rules()->source.size() + 2000);
    for (const std::string& secret : secrets)
        EXPECT_EQ(relay->recording.find(secret), std::string::npos) << secret;
}

TEST_P(Privacy, ARelayWithItsOwnKeyIsSentNothing) {
    impostor.emplace(open_room());
    const std::string address = net::address_text(impostor->address());
    net::Invitation invitation = parse_invitation(ann.view().invitations.at(0)).value();
    invitation.server = impostor->address();

    bo.online().join_room(address, ann.view().code, "BORISLAV");
    until([&] { return bo.is(OnlineStage::Checking); });
    EXPECT_NE(bo.view().check, ann.view().check);

    bo.online().accept_invitation(net::invitation_text(invitation), "BORISLAV");
    until([&] { return bo.is(OnlineStage::Closed); });
    EXPECT_EQ(bo.reason(), "online.reason.key_changed");
    EXPECT_FALSE(bo.view().can_forget_key);

    bo.online().accept_invitation("second-guess://" + address + '/' + ann.view().code, "BORISLAV");
    until([&] { return bo.is(OnlineStage::Closed); });
    EXPECT_EQ(bo.reason(), "online.reason.not_verified");

    bo.session->memos().set_server_key(invitation.server, invitation.key);
    bo.online().join_room(address, ann.view().code, "BORISLAV");
    until([&] { return bo.is(OnlineStage::Closed); });
    EXPECT_EQ(bo.reason(), "online.reason.key_changed");
    pass(200ms);
    EXPECT_EQ(impostor->calls, 4);
    EXPECT_EQ(impostor->recording, "");
}

// Shows that the test above would notice a leak.
TEST_P(Privacy, OnlyAPlayerWhoConfirmsTheWrongCheckIsRead) {
    impostor.emplace(open_room());
    bo.online().join_room(net::address_text(impostor->address()), ann.view().code, "BORISLAV");
    until([&] { return bo.is(OnlineStage::Checking); });
    bo.online().confirm_check();
    until_both(OnlineStage::Playing);
    for (const std::string& secret : {std::string("BORISLAV"), ann.view().code, token_of(bo)})
        EXPECT_NE(impostor->recording.find(secret), std::string::npos);
}

INSTANTIATE_TEST_SUITE_P(HostedOrNot, Privacy, testing::Bool());

using ServerKeys = OnlinePair;

TEST_F(ServerKeys, TheCheckIsAskedOnceAndAChangedKeyIsRefusedUntilForgotten) {
    meet();
    bo.relaunch();
    const auto open_room = [&] {
        bo.online().open_room(server_address(), "Bo", bo.session->rules(), Format::BestOf3);
        until([&] { return !bo.is(OnlineStage::Connecting); });
        return bo.view().stage;
    };
    EXPECT_EQ(open_room(), OnlineStage::Waiting);
    credentials = net::self_made_credentials(net::make_private_key());
    start_server({}, server->transport().port());
    EXPECT_EQ(open_room(), OnlineStage::Closed);
    EXPECT_EQ(bo.reason(), "online.reason.key_changed");
    bo.online().forget_key();
    EXPECT_EQ(open_room(), OnlineStage::Checking);
    EXPECT_EQ(bo.view().check, net::short_check(credentials.key));
    until([&] { return ann.is(OnlineStage::Closed); });
    EXPECT_EQ(ann.reason(), "online.reason.key_changed");
    EXPECT_FALSE(server->has_rooms());
}

TEST_F(ServerKeys, AnInvitationNeedsNoCheckAndNeverReplacesASavedKey) {
    const auto invite_bo = [&] {
        ann.online().host_here("Ann", ann.session->rules(), Format::BestOf3);
        bring(ann, OnlineStage::Waiting);
        bo.online().accept_invitation("Come! " + ann.view().invitations.at(0) + ".", "Bo");
        until_both(OnlineStage::Playing);
        return parse_invitation(ann.view().invitations.at(0)).value();
    };
    const net::Invitation first = invite_bo();
    EXPECT_EQ(bo.session->memos().server_key(first.server), first.key);
    bo.session->memos().set_server_key(first.server, credentials.key);
    ann.setup.host_port = first.server.port;
    ann.relaunch();
    const net::Invitation second = invite_bo();
    EXPECT_EQ(second.key, first.key);
    EXPECT_EQ(bo.session->memos().server_key(second.server), credentials.key);
}

TEST_F(ServerKeys, ANameOnTheHttpsPortMustBeVerified) {
    start_server({}, 443);
    bo.online().join_room("den.example:443", "AB23", "Bo");
    until([&] { return bo.is(OnlineStage::Closed); });
    EXPECT_EQ(bo.reason(), "online.reason.not_verified");
}

TEST_F(ServerKeys, AHostsKeyIsPrivateIsNotExportedAndIsNeverReplaced) {
    namespace fs = std::filesystem;
    const fs::path file = ann.folder / "host.key";
    for (int time = 0; time < 2; ++time) {
        meet_at_anns();
        EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
        fs::permissions(file, fs::perms::others_read, fs::perm_options::add);
    }
    ann.session->exporter().start();
    ann.session->settle();
    ASSERT_TRUE(fs::exists(ann.folder / "exports"));
    const std::string key = ann.folder.read("host.key").substr(30, 60);
    for (const fs::path& other : fs::recursive_directory_iterator(ann.folder.path()))
        if (other != file && fs::is_regular_file(other)) {
            EXPECT_EQ(ann.folder.read(other.string()).find(key), std::string::npos) << other;
        }
    ann.folder.write("host.key", "damaged");
    ann.online().host_here("Ann", ann.session->rules(), Format::BestOf3);
    EXPECT_EQ(ann.reason(), "online.reason.host_key");
    EXPECT_EQ(ann.folder.read("host.key"), "damaged");
}

TEST_F(ServerKeys, AStrangerCannotOpenARoomOnAGameThatHosts) {
    ann.online().host_here("Ann", ann.session->rules(), Format::BestOf3);
    bo.online().open_room(ann.view().own_addresses.at(0), "Bo", bo.session->rules(), Format::BestOf3);
    bring(bo, OnlineStage::Closed);
    EXPECT_EQ(bo.reason(), "online.reason.not_a_server");
    EXPECT_TRUE(ann.is(OnlineStage::Waiting));
}

TEST_F(LoopbackPair, AHostIsListedOnlyWhileItWaitsForAGuest) {
    ann.setup.listing = bo.setup.listing = {"127.0.0.1", net::Listing({"127.0.0.1", 0}).port()};
    SetUp();
    const NearbyGames games = bo.online().watch_network();
    ann.online().host_here("Ann", ann.session->rules(), Format::BestOf3);
    until([&] { return !games->empty(); });
    EXPECT_EQ(*games, ann.view().own_addresses);
    bo.online().join_room(games->front(), ann.view().code, "Bo");
    bring(bo, OnlineStage::Playing);
    until([&] { return games->empty(); });
}

}  // namespace
}  // namespace sg
