// The real second-guess-server, held to one core, under many matches of simulated players on loopback.
#include <benchmark/benchmark.h>
#include <sched.h>

#include <algorithm>
#include <deque>
#include <map>

#include "cli/process.hpp"
#include "core/rng.hpp"
#include "core/versus/bout.hpp"
#include "e2e/child.hpp"
#include "net/connection.hpp"
#include "net/transport/websocket.hpp"
#include "store/rules/rule_set_file.hpp"

namespace sg::net {
namespace {

using Instant = std::chrono::steady_clock::time_point;

constexpr Millis time_under_load = std::chrono::seconds(30);
// Each player throws within this long of the last round, which is brisker than people are.
constexpr int most_thinking_ms = 3000;

struct LoadPlayer {
    RoomClient client;
    Peer peer = 0;
    LoadPlayer* rival = nullptr;
    Millis throw_at{};
    Instant committed_at;
    Instant revealed_at;
};

class Crowd {
public:
    explicit Crowd(Address server) : server_(std::move(server)) {}

    void add_match() {
        LoadPlayer& host = add(host_ticket("Host", terms_of(*rules_, Format::FirstTo10)));
        while (!host.client.saved().seated) poll();
        LoadPlayer& guest = add(guest_ticket("Guest", host.client.saved().code));
        host.rival = &guest;
        guest.rival = &host;
        while (!guest.client.saved().pairing) poll();
    }

    // Serves whoever has mail, or has made up their mind.
    void poll() {
        for (const TransportEvent& event : transport_->poll(steady_time(), Millis(1))) {
            LoadPlayer& player = *by_peer_.at(event.peer);
            if (event.kind == TransportEvent::Kind::Connected)
                player.client.connect();
            else if (event.kind == TransportEvent::Kind::Data)
                player.client.receive(event.bytes, steady_time());
            else
                throw std::runtime_error("a player lost the connection");
            serve(player);
        }
        for (; !due_.empty() && due_.begin()->first <= steady_time(); due_.erase(due_.begin()))
            serve(*due_.begin()->second);
    }

    // From one player's sending a commitment, or a round's second reveal, to a player's having the news.
    std::vector<double> relay_ms;

private:
    LoadPlayer& add(Ticket ticket) {
        const auto known_rules = [this](const std::string&) { return rules_; };
        players_.push_back({{std::move(ticket), known_rules, steady_time()}, transport_->dial(server_)});
        return *(by_peer_[players_.back().peer] = &players_.back());
    }

    void serve(LoadPlayer& player) {
        RoomClient& client = player.client;
        const Millis now = steady_time();
        if (client.closed()) throw std::runtime_error("a player was put out: " + client.closed()->id);
        if (client.ticket().turn() != client.saved().turn()) {
            player.throw_at = now + Millis(1 + rng_.below(most_thinking_ms));
            due_.emplace(player.throw_at, &player);
        }
        if (now >= player.throw_at) client.pick(all_throws[rng_.below(3)]);
        client.ask_rematch();
        if (std::optional<Ticket> ticket = client.take_unsaved()) {
            time_news(player, client.saved(), *ticket);
            client.confirm_saved(std::move(*ticket));
        }
        for (Bytes& message : client.take_messages()) transport_->send(player.peer, std::move(message));
    }

    void time_news(LoadPlayer& player, const Ticket& before, const Ticket& after) {
        const Instant now = std::chrono::steady_clock::now();
        const auto record = [&](Instant sent) {
            relay_ms.push_back(std::chrono::duration<double, std::milli>(now - sent).count());
        };
        const bool new_round = after.turn() != before.turn();
        if (after.rounds.size() > before.rounds.size())
            record(std::max(player.revealed_at, player.rival->revealed_at));
        if (after.theirs && (new_round || !before.theirs)) record(player.rival->committed_at);
        if (after.mine && (new_round || !before.mine)) player.committed_at = now;
        if (after.mine && after.theirs) player.revealed_at = now;
    }

    Address server_;
    SharedRules rules_ = std::make_shared<const RuleSet>(parse_rule_set(classic_rules_text(), "classic"));
    Rng rng_{1, Stream::SimulatedPlayer};
    std::unique_ptr<Transport> transport_ = WebSocketNetwork().dialler();
    std::deque<LoadPlayer> players_;
    std::unordered_map<Peer, LoadPlayer*> by_peer_;
    std::multimap<Millis, LoadPlayer*> due_;
};

void hold_to_one_core(pid_t process) {
    cpu_set_t cores{};
    CPU_SET(sched_getcpu(), &cores);
    if (sched_setaffinity(process, sizeof cores, &cores) != 0)
        throw std::runtime_error("cannot pin the server");
}

double cpu_seconds_of(pid_t process) {
    clockid_t clock = 0;
    timespec time{};
    clock_getcpuclockid(process, &clock);
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double peak_megabytes_of(pid_t process) {
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    for (std::string word; status >> word;)
        if (word == "VmHWM:" && status >> word) return std::stod(word) / 1024;
    throw std::runtime_error("cannot read the server's memory");
}

void server_under_simultaneous_matches(benchmark::State& state) {
    allow_open_files(2 * static_cast<int>(state.range(0)) + 64);
    Child server("second-guess-server", {"--bind", "127.0.0.1", "--port", "0", "--max-per-address", "4000"});
    hold_to_one_core(server.pid());
    const std::string greeting = server.read_line().value();
    Crowd crowd(parse_address(greeting.substr(greeting.rfind(' '))).value());
    for (int match = 0; match < state.range(0); ++match) crowd.add_match();

    crowd.relay_ms.clear();
    const double cpu_before = cpu_seconds_of(server.pid());
    while (state.KeepRunning())
        for (const Millis end = steady_time() + time_under_load; steady_time() < end;) crowd.poll();

    std::vector<double>& times = crowd.relay_ms;
    std::ranges::sort(times);
    state.counters["relays"] = static_cast<double>(times.size());
    state.counters["median_ms"] = times.at(times.size() / 2);
    state.counters["p99_ms"] = times.at(times.size() * 99 / 100);
    state.counters["peak_mb"] = peak_megabytes_of(server.pid());
    state.counters["core_share"] =
        (cpu_seconds_of(server.pid()) - cpu_before) / std::chrono::duration<double>(time_under_load).count();
}

BENCHMARK(server_under_simultaneous_matches)->Arg(1000)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace sg::net
