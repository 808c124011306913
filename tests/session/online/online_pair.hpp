// Two sessions and a room server, on a simulated network or on loopback, under a clock that the test winds
// on.
#pragma once

#include <gtest/gtest.h>

#include <thread>

#include "net/connection.hpp"
#include "net/transport/certificate.hpp"
#include "net/transport/websocket.hpp"
#include "session/session.hpp"
#include "support/scratch_folder.hpp"
#include "support/simulated_network.hpp"
#include "support/throws.hpp"

namespace sg {

using namespace std::chrono_literals;

struct OnlineCabinet {
    OnlineCabinet(net::SimulatedNetwork& world, net::Origin origin)
        : line(world.add_machine(std::move(origin))),
          setup{.host_ip = "127.0.0.1",
                .host_port = 0,
                .ticks = [&world] { return world.now; },
                .network = line} {}

    void relaunch() {
        session.emplace(SessionSetup{.folders = player_folders(folder.path()), .online = setup});
    }

    LiveOnline& online() { return session->online(); }
    const OnlineView& view() { return online().view(); }
    bool is(OnlineStage stage) { return view().stage == stage; }
    bool awaits(OnlineWait wait) { return view().countdown && view().countdown->wait == wait; }
    std::string reason() { return view().reason ? view().reason->id : ""; }
    // As a fresh launch finds them.
    int saved_rounds() {
        relaunch();
        return online().tally().rounds();
    }

    ScratchFolder folder;
    std::shared_ptr<net::SimulatedNetwork::Machine> line;
    OnlineSetup setup;
    std::optional<Session> session;
    bool hung = false;
};

class OnlinePair : public testing::Test {
public:
    void SetUp() override {
        for (OnlineCabinet* each : {&ann, &bo}) each->relaunch();
    }

    void start_server(const net::ServerLimits& limits = {}, std::uint16_t port = 0) {
        server.reset();
        server.emplace(server_network->listen({{"127.0.0.1", port}, credentials}), limits);
    }
    std::string server_address() const {
        return net::address_text({"127.0.0.1", server->transport().port()});
    }

    void meet(const SharedRules& rules) {
        if (!server) start_server();
        ann.online().open_room(server_address(), "Ann", rules, Format::BestOf3);
        bring_bo_to(server_address());
    }
    void meet() { meet(ann.session->rules()); }

    void meet_at_anns() {
        ann.online().host_here("Ann", ann.session->rules(), Format::BestOf3);
        bring_bo_to(ann.view().own_addresses.at(0));
    }

    // Waits for the stage, and confirms any check on the way.
    void bring(OnlineCabinet& player, OnlineStage stage) {
        until([&] {
            player.online().confirm_check();
            return player.is(stage);
        });
    }

    void play(Throw anns, Throw bos) {
        const std::size_t before = ann.view().bout.rounds.size();
        if (!ann.online().pick(anns) || !bo.online().pick(bos)) throw std::logic_error("no throw was wanted");
        until(
            [&] { return ann.view().bout.rounds.size() > before && bo.view().bout.rounds.size() > before; });
    }
    void play(std::string_view anns, std::string_view bos) {
        for (std::size_t round = 0; round < anns.size(); ++round)
            play(throw_lettered(anns[round]), throw_lettered(bos[round]));
    }

    void until_both(OnlineStage stage) {
        until([&] { return ann.is(stage) && bo.is(stage); });
    }
    void until(const std::function<bool()>& done) {
        for (int frames = 0; !done(); ++frames) {
            if (frames * frame > 2min)
                throw std::runtime_error("stuck: " + ann.reason() + ", " + bo.reason());
            step();
        }
    }
    void pass(net::Millis time) {
        until([this, end = world.now + time] { return world.now >= end; });
    }

    net::SimulatedNetwork world;
    OnlineCabinet ann{world, "ann"};
    OnlineCabinet bo{world, "bo"};
    std::shared_ptr<net::Network> server_network = world.add_machine("server");
    net::Credentials credentials = net::self_made_credentials(net::make_private_key());
    std::optional<net::ServerSocket> server;
    bool server_frozen = false;
    net::Millis frame = 50ms;

protected:
    virtual void step() {
        if (server && !server_frozen) server->poll(world.now);
        for (OnlineCabinet* each : {&ann, &bo}) {
            if (each->hung) continue;
            each->session->poll();
            each->session->settle();
        }
        world.now += frame;
    }

private:
    void bring_bo_to(const std::string& address) {
        bring(ann, OnlineStage::Waiting);
        bo.online().join_room(address, ann.view().code, "Bo");
        bring(bo, OnlineStage::Playing);
        until_both(OnlineStage::Playing);
    }
};

// The same over real sockets, with the default network.
class LoopbackPair : public OnlinePair {
public:
    LoopbackPair() {
        ann.setup.network = bo.setup.network = nullptr;
        server_network = std::make_shared<net::WebSocketNetwork>();
        frame = 10ms;
    }

protected:
    void step() override {
        OnlinePair::step();
        std::this_thread::sleep_for(1ms);
    }
};

}  // namespace sg
