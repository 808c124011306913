// Two sessions and a room server on real loopback sockets, under a clock that the test winds on.
#pragma once

#include <enet/enet.h>
#include <gtest/gtest.h>

#include "net/connection.hpp"
#include "session/session.hpp"
#include "support/scratch_folder.hpp"
#include "support/throws.hpp"
#include "support/udp_relay.hpp"

namespace sg {

using namespace std::chrono_literals;

// ENet's own clock, which unlike the steady one can be put forward.
inline net::Millis wound_time() {
    return net::Millis(enet_time_get());
}

struct OnlineCabinet {
    OnlineCabinet() { relaunch(); }

    void relaunch() {
        session.emplace(
            SessionSetup{.folders = player_folders(folder.path()),
                         .online = {.host_ip = "127.0.0.1",
                                    .host_port = 0,
                                    .ticks = wound_time,
                                    .resolver = [](const std::string&) { return std::nullopt; }}});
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
    std::optional<Session> session;
    std::optional<UdpRelay> line;
    bool hung = false;
};

class OnlinePair : public testing::Test {
public:
    OnlinePair() { enet_time_set(1); }

    // Opens a room and joins it, each through a line of its own.
    void meet(const SharedRules& rules, int loss_percent = 0, net::Millis delay = {},
              std::uint64_t seed = 1) {
        server = net::ServerSocket::listen({net::loopback, 0}, {.rooms = 2});
        for (OnlineCabinet* each : {&ann, &bo}) {
            each->line.emplace(server->transport().port(), 2 * seed + (each == &bo ? 1 : 0));
            each->line->loss_percent = loss_percent;
            each->line->delay = delay;
        }
        ann.online().open_room(ann.line->address(), "Ann", rules, Format::BestOf3);
        bring_bo_to(bo.line->address());
    }
    void meet() { meet(ann.session->rules()); }

    void meet_at_anns() {
        ann.online().host_here("Ann", ann.session->rules(), Format::BestOf3);
        bring_bo_to(ann.view().own_addresses.at(0));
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
        until([end = wound_time() + time] { return wound_time() >= end; });
    }

    OnlineCabinet ann;
    OnlineCabinet bo;
    std::unique_ptr<net::ServerSocket> server;
    net::Millis frame = 20ms;

private:
    void bring_bo_to(const std::string& address) {
        until([&] { return ann.is(OnlineStage::Waiting); });
        bo.online().join_room(address, ann.view().code, "Bo");
        until_both(OnlineStage::Playing);
    }

    void step() {
        if (server) server->poll(wound_time());
        for (OnlineCabinet* each : {&ann, &bo}) {
            if (each->line) each->line->poll(wound_time());
            if (!each->hung) each->session->poll();
        }
        // The time that a slow disk takes is left out.
        const net::Millis next = wound_time() + frame;
        for (OnlineCabinet* each : {&ann, &bo})
            if (!each->hung) each->session->settle();
        enet_time_set(static_cast<enet_uint32>(next.count()));
    }
};

}  // namespace sg
