// Machines joined by lines that can be cut or slowed, in memory and on a clock that the test winds on.
#pragma once

#include <deque>
#include <map>
#include <stdexcept>

#include "net/codec.hpp"
#include "net/transport/transport.hpp"

namespace sg::net {

class SimulatedNetwork {
    class Sockets;

public:
    // As with TCP, what is sent on a cut line is delivered once it is mended, unless the sender has given up.
    struct Machine final : Network {
        Machine(SimulatedNetwork& in, Origin name) : world(in), origin(std::move(name)) {}
        std::unique_ptr<Transport> dialler() override { return std::make_unique<Sockets>(*this); }
        std::unique_ptr<Transport> listen(const ListenSetup& setup) override {
            return std::make_unique<Sockets>(*this, setup);
        }

        SimulatedNetwork& world;
        Origin origin;
        bool cut = false;
        bool refusing = false;  // its connections are reset, and new ones are refused
        Millis delay{};         // each way
    };

    // Machines are told apart by port alone, so any host in an address will do.
    std::shared_ptr<Machine> add_machine(Origin origin) {
        return machines_.emplace_back(std::make_shared<Machine>(*this, std::move(origin)));
    }

    Millis now = std::chrono::hours(1);
    int messages = 0;  // sent so far, apart from the heartbeat

private:
    using Kind = TransportEvent::Kind;

    // Side 0 dialled, and side 1 listens.
    struct Line {
        std::array<const Machine*, 2> ends{};
        std::array<std::deque<std::pair<Millis, TransportEvent>>, 2> to;

        bool has(bool Machine::* fault) const {
            return ends[0] != ends[1] && (ends[0]->*fault || ends[1]->*fault);
        }
        void send(int side, TransportEvent event) {
            const Millis delay = ends[0] == ends[1] ? Millis(0) : ends[0]->delay + ends[1]->delay;
            to[1 - side].emplace_back(ends[0]->world.now + delay, std::move(event));
        }
    };

    class Sockets final : public Transport {
    public:
        explicit Sockets(Machine& machine) : machine_(machine), world_(machine.world) {}
        Sockets(Machine& machine, const ListenSetup& setup) : Sockets(machine) {
            port_ = setup.at.port == 0 ? ++world_.last_port_ : setup.at.port;
            key_ = setup.credentials.value().key;
            if (world_.listeners_.emplace(port_, this).second) return;
            port_ = 0;
            throw std::runtime_error("the port is taken");
        }
        ~Sockets() override {
            world_.listeners_.erase(port_);
            for (const auto& [peer, end] : ends_) end.line->send(end.side, {Kind::Lost});
        }

        Peer dial(const Address& to) override {
            const auto line = std::make_shared<Line>(Line{{&machine_, &machine_}});
            ends_[++last_peer_] = {line, 0};
            if (const auto found = world_.listeners_.find(to.port); found != world_.listeners_.end()) {
                Sockets& listener = *found->second;
                line->ends[1] = &listener.machine_;
                if (!line->has(&Machine::refusing)) {
                    listener.ends_[++listener.last_peer_] = {line, 1};
                    line->send(0, {.kind = Kind::Connected, .origin = machine_.origin});
                    return last_peer_;
                }
                line->ends[1] = &machine_;
            }
            line->send(1, {Kind::Refused});
            return last_peer_;
        }

        std::vector<TransportEvent> poll(Millis /*now*/, Millis /*wait*/) override {
            std::vector<TransportEvent> events;
            for (auto next = ends_.begin(); next != ends_.end();)
                next = receive(next->first, next->second, events) ? std::next(next) : ends_.erase(next);
            return events;
        }

        void send(Peer peer, Bytes bytes) override {
            const auto found = ends_.find(peer);
            if (found == ends_.end()) return;
            const Message message = decode(bytes).value();
            if (!std::holds_alternative<Ping>(message) && !std::holds_alternative<Pong>(message))
                world_.messages += 1;
            found->second.line->send(found->second.side, {.bytes = std::move(bytes)});
        }

        void hang_up(Peer peer) override {
            if (const auto end = ends_.extract(peer))
                end.mapped().line->send(end.mapped().side, {Kind::Lost});
        }

        void drop(Peer peer) override {
            if (const auto found = ends_.find(peer); found != ends_.end())
                found->second.line->to[1 - found->second.side].clear();
            hang_up(peer);
        }

        void flush() override {}
        bool has_connections() const override { return !ends_.empty(); }
        std::uint16_t port() const override { return port_; }

    private:
        struct End {
            std::shared_ptr<Line> line;
            int side = 0;
        };

        // Returns false if the connection has ended.
        bool receive(Peer peer, const End& end, std::vector<TransportEvent>& events) const {
            auto& inbox = end.line->to[end.side];
            if (end.line->has(&Machine::refusing)) {
                end.line->to = {};
                end.line->send(end.side, {Kind::Lost});
                events.push_back({Kind::Lost, peer});
                return false;
            }
            for (; !end.line->has(&Machine::cut) && !inbox.empty() && inbox.front().first <= world_.now;
                 inbox.pop_front()) {
                TransportEvent& event = events.emplace_back(std::move(inbox.front().second));
                event.peer = peer;
                if (event.kind > Kind::Data) return false;
                if (event.kind == Kind::Connected && end.side == 1)
                    end.line->send(1, {.kind = Kind::Connected, .key = key_});
            }
            return true;
        }

        Machine& machine_;
        SimulatedNetwork& world_;
        std::uint16_t port_ = 0;
        ServerKey key_;
        std::map<Peer, End> ends_;
        Peer last_peer_ = 0;
    };

    std::vector<std::shared_ptr<Machine>> machines_;
    std::map<std::uint16_t, Sockets*> listeners_;
    std::uint16_t last_port_ = 0;
};

}  // namespace sg::net
