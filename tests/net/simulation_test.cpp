// Two matches, with a mishap to one of the three parties, repeated for every moment at which it could start.
#include <gtest/gtest.h>

#include "core/versus/bout.hpp"
#include "net/connection.hpp"
#include "net/fake_network.hpp"
#include "support/effort.hpp"
#include "support/simulated_network.hpp"

namespace sg::net {
namespace {

enum class Party : std::uint8_t { Host, Guest, Server };
enum class Mishap : std::uint8_t { Cut, Refused, Delayed, Killed, Frozen };

constexpr Millis simulation_step{100};
constexpr std::uint32_t matches_to_play = 2;

struct SimulatedPlayer {
    std::shared_ptr<SimulatedNetwork::Machine> machine;
    std::optional<ClientConnection> game;
    bool started = false;
    bool done = false;
    std::deque<std::pair<Millis, Ticket>> writing;
    Turn planned;
    Millis throw_at{};
    std::optional<Millis> throw_with_left;  // set if the player waits until the countdown is this low

    // What its save holds.
    std::optional<Ticket> ticket;
    std::map<std::pair<std::uint32_t, std::size_t>, Exchange>
        rounds;  // by match and number, as seat 0 saw them
};

class Simulation {
public:
    Simulation(std::uint64_t seed, Party party, Mishap mishap, int moment, Millis length)
        : rng_(seed, Stream::SimulatedPlayer),
          party_(party),
          mishap_(mishap),
          moment_(moment),
          length_(length) {
        start_server();
    }

    // Returns false if the matches were over before the moment came.
    bool run() {
        for (const Millis end = world_.now + 10min; !finished(); world_.now += simulation_step) {
            if (world_.now > end) throw std::runtime_error("the players are stuck");
            if (!began_ && world_.messages + other_moments_ >= moment_) began_ = world_.now;
            apply_mishap();
            if (server_ && !stopped(Party::Server)) server_->poll(world_.now);
            for (const int seat : both_seats)
                if (!stopped(static_cast<Party>(seat))) play(seat);
        }
        return began_.has_value();
    }

private:
    SimulatedNetwork world_;

public:
    std::array<SimulatedPlayer, 2> players{SimulatedPlayer{world_.add_machine("ann")},
                                           SimulatedPlayer{world_.add_machine("bo")}};
    // Set if the mishap began when both seats were saved.
    bool both_were_seated = false;

private:
    bool under_way() const { return began_ && world_.now < *began_ + length_; }
    bool stopped(Party party) const { return party == party_ && mishap_ >= Mishap::Killed && under_way(); }

    bool finished() const {
        const bool host_waits = players[0].ticket && !players[0].ticket->pairing && players[1].done;
        const bool guest_waits = !players[1].started && players[0].done;
        return (players[0].done || host_waits) && (players[1].done || guest_waits);
    }

    void start_server() {
        server_.emplace(server_machine_->listen({{"", default_port}, Credentials{.key = "key"}}),
                        ServerLimits{}, entropy_);
    }

    void apply_mishap() {
        if (began_ == world_.now) both_were_seated = players[0].ticket && players[1].ticket;
        auto& machine =
            party_ == Party::Server ? *server_machine_ : *players[static_cast<int>(party_)].machine;
        machine.cut = under_way() && mishap_ == Mishap::Cut;
        machine.refusing = under_way() && mishap_ == Mishap::Refused;
        machine.delay = under_way() && mishap_ == Mishap::Delayed ? length_ / 6 : 0ms;
        if (mishap_ != Mishap::Killed) return;
        if (party_ == Party::Server) {
            if (under_way()) server_.reset();
            if (!under_way() && !server_) start_server();
        } else if (under_way()) {
            players[static_cast<int>(party_)].game.reset();
            players[static_cast<int>(party_)].writing.clear();
        }
    }

    void launch(int seat) {
        SimulatedPlayer& player = players[seat];
        std::optional<Ticket> ticket = player.ticket;
        if (!player.started && seat == 0) ticket = host_ticket("Ann", classic_terms(), entropy_);
        if (!player.started && seat == 1 && players[0].ticket)
            ticket = guest_ticket("Bo", players[0].ticket->code, entropy_);
        player.done = player.started && !ticket;
        if (!ticket) return;
        player.started = true;
        player.game.emplace(player.machine->dialler(), Address{}, "key", *ticket, read_as_classic, entropy_);
    }

    void play(int seat) {
        SimulatedPlayer& player = players[seat];
        if (!player.game && !player.done) launch(seat);
        if (!player.game) return;
        RoomClient& client = player.game->client();
        player.game->poll(world_.now);
        decide(player, seat);
        save(player);
        player.game->flush();
        if (!client.finished() || !player.writing.empty()) return;
        // A player who is offered the seat again takes it, once the line is back.
        player.done = !client.may_rejoin();
        if (!under_way()) player.game.reset();
    }

    void decide(SimulatedPlayer& player, int seat) {
        RoomClient& client = player.game->client();
        const Ticket& saved = client.saved();
        if (std::exchange(player.planned, saved.turn()) != saved.turn()) {
            player.throw_at = world_.now + Millis(rng_.below(900));
            player.throw_with_left.reset();
            if (saved.turn() == Turn{1, 1} && seat == slow_seat_)
                player.throw_with_left = Millis(1200 + rng_.below(9000));
        }
        if (world_.now < player.throw_at) return;
        const Millis left = client.deadline() - player.game->now();
        if (player.throw_with_left && !saved.mine && left < 22s && world_.now % 3s == 0ms)
            other_moments_ += 1;
        if (left > 0ms && left <= player.throw_with_left.value_or(left))
            client.pick(seat == 0 ? Throw::Paper : Throw::Rock);
        if (saved.decided() && saved.turn().match == matches_to_play)
            client.leave();
        else
            client.ask_rematch();
    }

    void save(SimulatedPlayer& player) {
        RoomClient& client = player.game->client();
        if (std::optional<Ticket> ticket = client.take_unsaved())
            player.writing.emplace_back(world_.now + Millis(rng_.below(300)), std::move(*ticket));
        for (; !player.writing.empty() && player.writing.front().first <= world_.now;
             player.writing.pop_front()) {
            const Ticket& ticket = player.ticket.emplace(player.writing.front().second);
            if (!ticket.rounds.empty())
                player.rounds[{ticket.turn().match, ticket.rounds.size()}] =
                    seen_from(ticket.seat(), ticket.rounds.back());
            client.confirm_saved(ticket);
            other_moments_ += 1;
        }
    }

    Rng rng_;
    Entropy entropy_ = seeded_entropy(rng_);
    Party party_;
    Mishap mishap_;
    int moment_;
    Millis length_;
    int slow_seat_ = rng_.below(2);
    std::shared_ptr<SimulatedNetwork::Machine> server_machine_ = world_.add_machine("server");
    std::optional<ServerSocket> server_;
    int other_moments_ = 0;  // saves, and the last seconds of a countdown
    std::optional<Millis> began_;
};

struct Mishaps : testing::TestWithParam<std::tuple<Party, Mishap>> {
    // Checks the saves after each run. Returns how many runs there were.
    int at_every_moment(Millis shortest, Millis longest, int stride,
                        const std::function<void(const Simulation&)>& check) const {
        const auto seed = static_cast<std::uint64_t>(number_from_environment("SG_SEED", 1));
        Rng rng(seed, Stream::Secret);
        for (int runs = 0;; ++runs) {
            const Millis length =
                shortest + Millis(rng.below(static_cast<int>((longest - shortest).count())));
            SCOPED_TRACE("moment " + std::to_string(runs * stride) + " for " +
                         std::to_string(length.count()) + " ms");
            Simulation simulation(seed * 1000 + runs, party, mishap, runs * stride, length);
            if (!simulation.run()) return runs;
            EXPECT_TRUE(simulation.players[0].rounds == simulation.players[1].rounds);
            check(simulation);
        }
    }

    // Returns the seat that this player's save says has forfeited.
    static std::optional<int> forfeited(const SimulatedPlayer& player) {
        if (!player.ticket || !player.ticket->forfeit) return std::nullopt;
        return player.ticket->forfeit->by_rival ? 1 - player.ticket->seat() : player.ticket->seat();
    }

    Party party = std::get<0>(GetParam());
    Mishap mishap = std::get<1>(GetParam());
};

TEST_P(Mishaps, WithinThirtySecondsNobodyForfeitsAndTheSavesAgree) {
    const int runs = at_every_moment(200ms, 29s, 1, [this](const Simulation& simulation) {
        for (const SimulatedPlayer& player : simulation.players) EXPECT_EQ(forfeited(player), std::nullopt);
        const bool rooms_lost = party == Party::Server && mishap == Mishap::Killed;
        if (simulation.both_were_seated && !rooms_lost) {
            EXPECT_EQ(simulation.players[0].rounds.size(), 2 * matches_to_play);
        }
    });
    EXPECT_GT(runs, 60);
}

TEST_P(Mishaps, AfterLongerOnlyTheAbsentPlayerCanForfeitAndTheSavesAgree) {
    const int runs = at_every_moment(29s, 70s, 3, [this](const Simulation& simulation) {
        for (const SimulatedPlayer& player : simulation.players)
            EXPECT_EQ(forfeited(player).value_or(static_cast<int>(party)), static_cast<int>(party));
    });
    EXPECT_GT(runs, 20);
}

std::string name_of_mishap(const testing::TestParamInfo<Mishaps::ParamType>& info) {
    constexpr std::array parties{"Host", "Guest", "Server"};
    constexpr std::array mishaps{"Cut", "Refused", "Delayed", "Killed", "Frozen"};
    return std::string(parties[static_cast<int>(std::get<0>(info.param))]) +
           mishaps[static_cast<int>(std::get<1>(info.param))];
}

INSTANTIATE_TEST_SUITE_P(Simulated, Mishaps,
                         testing::Combine(testing::Values(Party::Host, Party::Guest, Party::Server),
                                          testing::Values(Mishap::Cut, Mishap::Refused, Mishap::Delayed,
                                                          Mishap::Killed, Mishap::Frozen)),
                         name_of_mishap);

}  // namespace
}  // namespace sg::net
