// Two real games and a real server on loopback, through the real screens.
#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include <csignal>

#include "e2e/visit.hpp"

namespace sg {
namespace {

struct RealServer {
    Child process{"second-guess-server", {"--bind", "127.0.0.1", "--port", "0"}};
    std::string address = process.read_line().value().substr(std::string_view("listening on ").size());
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
        bo.go_online({}, Device::Pad);
        bo.join(server.address, ann.await_code());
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

    ann.game->press({control::confirm});
    bo.game->press({control::confirm});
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
    play(control::paper, control::scissors);
    ann.game->kill();
    bo.game->await("reason=online.reason.server_gone");
    expect_both_saved("paper-scissors");
}

TEST(RealRoomServer, ABadFlagOrATakenPortIsRefusedWithItsCause) {
    const RealServer first;
    const std::string taken = first.address.substr(first.address.find(':') + 1);
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"--bind", "127.0.0.1", "--port", taken}, "cannot listen on " + first.address + ": Address already"},
        {{"--bind", "127.0.0.1", "--port", "65536"}, "'65536' is not a whole number from 0 to 65535"},
        {{"--bind", "127.0.0.1", "--max-rooms", "0"}, "--max-rooms"},
        {{"--bind", "here"}, "'here' is not an IPv4 address"}};
    for (const auto& [arguments, cause] : cases) {
        const Ending ending = Child("second-guess-server", arguments).finish();
        EXPECT_EQ(ending.status, 2);
        EXPECT_NE(ending.err.find(cause), std::string::npos) << ending.err;
    }
}

}  // namespace
}  // namespace sg
