// Two real games and a real server on loopback, through the real screens.
#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include <csignal>

#include "e2e/visit.hpp"
#include "net/transport/listing.hpp"

namespace sg {
namespace {

struct RealServer {
    Child process{"second-guess-server", {"--bind", "127.0.0.1", "--port", "0"}};
    std::string address = process.read_line().value().substr(std::string_view("listening on ").size());
    std::string check = process.read_line().value().substr(std::string_view("check ").size());
};

// One player's folder, and the game while it runs.
struct OnlinePlayer {
    void go_online(Arguments arguments = {}, Device device = Device::Keyboard) {
        game.emplace(data, std::move(arguments));
        game->use(device);
        game->choose_on_title("people");
        game->await("scene=people");
        game->press({control::left, control::confirm});
        game->await("scene=online");
    }

    // Join and Open ask for the address if none is remembered.
    void choose_and_give(const std::string& address) {
        game->press({control::confirm});
        game->await("scene=address");
        enter(address);
    }

    void open_room(const std::string& address) {
        game->press({control::down});
        choose_and_give(address);
        game->await("scene=online");
        game->press({control::confirm});
    }

    void join(const std::string& address, const std::string& code) {
        choose_and_give(address);
        game->await("scene=entry");
        enter(code);
    }

    void confirm_check(const std::string& expected) {
        game->await("scene=key_check");
        EXPECT_EQ(game->field("check"), expected);
        choose_first();
    }

    // A menu that opens by itself ignores Confirm for a moment, unless the focus has moved.
    void choose_first() { game->press({control::down, control::up, control::confirm}); }

    void enter(const std::string& text) {
        game->type(text);
        game->press({control::confirm});
    }

    std::string await_code() {
        game->await("online=waiting");
        return game->field("code");
    }

    // The saved rounds as seat 0 saw them.
    std::string saved_rounds() const {
        SQLite::Database save((data / "save.db").string(), SQLite::OPEN_READWRITE, 5000);
        return save
            .execAndGet(
                "SELECT group_concat(iif(seat, theirs || '-' || mine, mine || '-' || theirs), ' ') "
                "FROM (SELECT * FROM online_rounds ORDER BY number)")
            .getString();
    }

    ScratchFolder data;
    std::optional<Visit> game;
};

struct RealOnline : testing::Test {
    void meet_at(const RealServer& server) {
        ann.go_online();
        ann.open_room(server.address);
        ann.confirm_check(server.check);
        bo.go_online({}, Device::Pad);
        bo.join(server.address, ann.await_code());
        bo.confirm_check(ann.game->field("check"));
    }

    void play(Control anns, Control bos) {
        await_both("scene=online_bout");
        ann.game->press({anns});
        bo.game->press({bos});
        await_both("rounds=" + std::to_string(++rounds));
    }

    void await_both(const std::string& field) {
        ann.game->await(field);
        bo.game->await(field);
    }

    void expect_both_saved(const std::string& throws) const {
        EXPECT_EQ(ann.saved_rounds(), throws);
        EXPECT_EQ(bo.saved_rounds(), throws);
    }

    OnlinePlayer ann;
    OnlinePlayer bo;
    int rounds = 0;
};

TEST_F(RealOnline, TwoGamesFinishABestOfThreeAndAgreeOnEveryRound) {
    RealServer server;
    meet_at(server);
    play(control::rock, control::scissors);
    play(control::paper, control::paper);
    play(control::rock, control::paper);
    play(control::scissors, control::paper);
    await_both("scene=online_result");
    EXPECT_EQ(ann.game->field("score"), "2-1");
    EXPECT_EQ(bo.game->field("score"), "1-2");
    expect_both_saved("rock-scissors paper-paper rock-paper scissors-paper");

    ann.choose_first();
    bo.choose_first();
    await_both("scene=online_bout");
    await_both("score=0-0");
    kill(server.process.pid(), SIGTERM);
    await_both("reason=online.reason.stopped");
    EXPECT_EQ(server.process.finish().status, 0);
    EXPECT_EQ(ann.game->close_window().status, 0);
    EXPECT_EQ(bo.game->close_window().status, 0);
}

TEST_F(RealOnline, AKilledPlayerRejoinsAndAKilledServerIsReportedWithNoRoundLost) {
    RealServer server;
    meet_at(server);
    play(control::rock, control::scissors);
    ann.game->kill();
    bo.game->await("wait=rival_away");
    ann.go_online();
    ann.game->press({control::confirm});
    ann.game->await("score=1-0");
    play(control::rock, control::paper);

    server.process.kill();
    await_both("reason=online.reason.server_gone");
    await_both("scene=room");
    expect_both_saved("rock-scissors rock-paper");
}

TEST_F(RealOnline, KillingTheGameThatHostsIsReportedWithNoRoundLost) {
    // The port that a server has just given up is free.
    const std::string wanted = RealServer().address;
    ann.go_online({"--host-at", wanted});
    ann.game->press({control::down, control::down, control::confirm});
    const std::string code = ann.await_code();
    bo.go_online();
    bo.join(ann.game->field("hosting"), code);
    bo.confirm_check(ann.game->field("check"));
    play(control::paper, control::scissors);
    ann.game->kill();
    bo.game->await("reason=online.reason.server_gone");
    expect_both_saved("paper-scissors");
}

TEST_F(RealOnline, AnInvitationOnTheCommandLineLeadsStraightIntoTheMatch) {
    const std::string free_address = RealServer().address;
    const std::string listing = "127.0.0.1:" + std::to_string(net::Listing({"127.0.0.1", 0}).port());
    ann.go_online({"--host-at", free_address, "--list-at", listing});
    net::Listing heard(net::parse_address(listing).value());
    ann.game->press({control::down, control::down, control::confirm});
    ann.await_code();
    for (int tries = 0; heard.games().empty() && tries < 2000; ++tries) {
        usleep(10'000);
        heard.poll({});
    }
    EXPECT_EQ(net::address_text(heard.games().at(0)), free_address);
    const std::string invitation = ann.game->field("invitation");
    const Ending cut_short =
        Child("second-guess", {"--join", invitation.substr(0, invitation.size() - 1)}).finish();
    EXPECT_NE(cut_short.err.find("is not a whole invitation"), std::string::npos);
    bo.game.emplace(bo.data, Arguments{"--join", invitation});
    play(control::paper, control::rock);
    expect_both_saved("paper-rock");
}

TEST(RealRoomServer, KeepsItsKeyWhereOnlyItsOwnerCanReadIt) {
    namespace fs = std::filesystem;
    const ScratchFolder home;
    const auto check_line = [&] {
        Child server("second-guess-server", {"--bind", "127.0.0.1", "--port", "0"},
                     {{"XDG_DATA_HOME", home.path()}});
        server.read_line();
        return server.read_line().value();
    };
    const std::string first = check_line();
    EXPECT_EQ(check_line(), first);
    EXPECT_NE("check " + RealServer().check, first);
    EXPECT_EQ(fs::status(home / "second-guess/server.key").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
}

TEST(RealRoomServer, ABadFlagOrATakenPortIsRefusedWithItsCause) {
    const RealServer first;
    const ScratchFolder files;
    for (const char* name : {"junk", "index.html"}) files.write(name, "junk");
    const std::string taken = first.address.substr(first.address.find(':') + 1);
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"--bind", "127.0.0.1", "--port", taken}, "cannot listen on " + first.address + ": Address already"},
        {{"--bind", "127.0.0.1", "--port", "65536"}, "'65536' is not a whole number from 0 to 65535"},
        {{"--bind", "127.0.0.1", "--max-rooms", "0"}, "--max-rooms"},
        {{"--bind", "192.0.2.1", "--plain"}, "without TLS, only a loopback address is allowed"},
        {{"--bind", "127.0.0.1", "--cert", "any.pem"}, "--cert requires --key"},
        {{"--bind", "127.0.0.1", "--key", files / "junk"}, "junk: not a private key"},
        {{"--bind", "127.0.0.1", "--cert", files / "junk", "--key", files / "junk"},
         "the certificate is not in PEM"},
        {{"--bind", "127.0.0.1", "--site", files / "none"}, "none is not a folder"},
        {{"--bind", "127.0.0.1", "--site", files.path(), "--key", files / "key"}, "holds the private key"},
        {{"--bind", "here"}, "'here' is not an IPv4 address"}};
    for (const auto& [arguments, cause] : cases) {
        const Ending ending = Child("second-guess-server", arguments).finish();
        EXPECT_EQ(ending.status, 2);
        EXPECT_NE(ending.err.find(cause), std::string::npos) << ending.err;
    }
}

}  // namespace
}  // namespace sg
