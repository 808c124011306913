#include "net/transport.hpp"

#include <enet/enet.h>
#include <fcntl.h>
#include <malloc.h>
#include <poll.h>

#include <atomic>
#include <cerrno>
#include <span>

namespace sg::net {
namespace {

constexpr enet_uint32 ping_interval_ms = 1000;
constexpr enet_uint32 sweep_interval_ms = 50;
constexpr enet_uint32 resend_margin_ms = 200;
constexpr auto timeout_ms = static_cast<enet_uint32>(time_to_notice_drop.count());
constexpr std::size_t most_waiting_bytes = 2 * longest_message;
constexpr std::size_t most_queued_commands = 512;
constexpr std::size_t most_enet_bytes = 48 * megabyte;
constexpr int listening_buffer_bytes = 4 << 20;
// Extra slots, so that a client over a limit can still connect and be told why it is refused.
constexpr int spare_connections = 64;
constexpr int spare_per_address = 8;

// Total memory used by ENet. Its own limits are per connection and leave out its overhead.
std::atomic<std::size_t> enet_bytes = 0;

void* counted_malloc(std::size_t size) {
    void* memory = enet_bytes + size > most_enet_bytes ? nullptr : malloc(size);
    enet_bytes += malloc_usable_size(memory);
    return memory;
}

void counted_free(void* memory) {
    enet_bytes -= malloc_usable_size(memory);
    free(memory);
}

ENetHost* make_host(const ENetAddress* address, int connections) {
    static const ENetCallbacks callbacks{counted_malloc, counted_free, [] {}};
    static const bool started = enet_initialize_with_callbacks(ENET_VERSION, &callbacks) == 0;
    ENetHost* host = started ? enet_host_create(address, connections, 1, 0, 0) : nullptr;
    if (host == nullptr) return nullptr;
    host->maximumPacketSize = longest_message;
    host->maximumWaitingData = most_waiting_bytes;
    fcntl(host->socket, F_SETFD, FD_CLOEXEC);
    return host;
}

// Caps ENet's retransmit delay. The delay doubles at each loss, so a few losses would look like a
// disconnection.
void cap_backoff(ENetPeer& peer) {
    const enet_uint32 longest = peer.roundTripTime + resend_margin_ms;
    ENetList* sent = &peer.sentReliableCommands;
    for (ENetListNode* node = enet_list_begin(sent); node != enet_list_end(sent); node = node->next) {
        auto* command = reinterpret_cast<ENetOutgoingCommand*>(node);
        command->roundTripTimeout = std::min(command->roundTripTimeout, longest);
        peer.nextTimeout = peer.host->serviceTime;
    }
}

std::size_t queued_commands(ENetPeer& peer) {
    std::size_t count = enet_list_size(&peer.outgoingCommands) + enet_list_size(&peer.sentReliableCommands);
    for (ENetChannel& channel : std::span(peer.channels, peer.channelCount))
        count += enet_list_size(&channel.incomingReliableCommands) +
                 enet_list_size(&channel.incomingUnreliableCommands);
    return count;
}

}  // namespace

struct Transport::State {
    // The state of one ENet peer. A connection's slot index is its id modulo the number of slots.
    struct Slot {
        std::optional<Peer> number;
        std::optional<enet_uint32> hung_up_at;
    };

    std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host;
    bool listening = false;
    std::vector<Slot> slots = std::vector<Slot>(host->peerCount);
    Peer connections_made = 0;
    enet_uint32 swept_at = 0;

    std::span<ENetPeer> peers() const { return {host->peers, host->peerCount}; }

    ENetPeer* find(Peer number) const {
        const std::size_t place = number % slots.size();
        return slots[place].number == number ? &host->peers[place] : nullptr;
    }

    void lose(ENetPeer& peer, TransportEvent::Kind kind, std::vector<TransportEvent>& events) {
        const Slot slot = std::exchange(slots[peer.incomingPeerID], {});
        if (slot.number) events.push_back({kind, *slot.number});
    }

    void take(const ENetEvent& event, std::vector<TransportEvent>& events) {
        Slot& slot = slots[event.peer->incomingPeerID];
        if (event.type == ENET_EVENT_TYPE_CONNECT && (listening || slot.number)) {
            if (listening) {
                lose(*event.peer, TransportEvent::Kind::Lost,
                     events);  // ENet may reuse a slot without reporting a disconnect
                slot.number = ++connections_made * slots.size() + event.peer->incomingPeerID;
            }
            enet_peer_ping_interval(event.peer, ping_interval_ms);
            // Turn off ENet's throttling: we send little, so packet loss is no reason to slow down.
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
            events.push_back(
                {TransportEvent::Kind::Connected, *slot.number, ntohl(event.peer->address.host)});
        } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            lose(*event.peer, TransportEvent::Kind::Lost, events);
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            const std::span bytes(event.packet->data, event.packet->dataLength);
            if (slot.number)
                events.push_back({.peer = *slot.number, .bytes = Bytes(bytes.begin(), bytes.end())});
            enet_packet_destroy(event.packet);
        }
    }

    // Sends and receives one batch. Returns true if the other machine reported that the port is closed.
    bool service(std::vector<TransportEvent>& events) {
        // We set no bandwidth limits, so stop ENet from sending them to every peer on each connect and
        // disconnect.
        host->recalculateBandwidthLimits = 0;
        // Pass an event, so that ENet completes a connection at once and accepts the message that follows it.
        ENetEvent event;
        errno = 0;
        const int found = enet_host_service(host.get(), &event, 0);
        const bool refused = found < 0 && errno == ECONNREFUSED;
        if (found > 0) take(event, events);
        while (enet_host_check_events(host.get(), &event) > 0) take(event, events);
        return refused;
    }

    void sweep(std::vector<TransportEvent>& events) {
        const enet_uint32 now = swept_at = host->serviceTime;
        for (ENetPeer& peer : peers()) {
            const std::optional<enet_uint32> hung_up_at = slots[peer.incomingPeerID].hung_up_at;
            if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
                lose(peer, TransportEvent::Kind::Lost, events);
            } else if ((hung_up_at && now - *hung_up_at > timeout_ms) ||
                       queued_commands(peer) > most_queued_commands) {
                enet_peer_disconnect_now(&peer, 0);
                lose(peer, TransportEvent::Kind::Lost, events);
            } else {
                enet_peer_timeout(&peer, 0, timeout_ms, timeout_ms);
                cap_backoff(peer);
            }
        }
    }
};

std::unique_ptr<Transport> Transport::listen(Endpoint at, int connections, int per_address) {
    const ENetAddress address{htonl(at.ip), at.port};
    ENetHost* host = make_host(&address, connections + spare_connections);
    if (host == nullptr) return nullptr;
    host->duplicatePeers = per_address + spare_per_address;
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, listening_buffer_bytes);
    return std::make_unique<Transport>(std::make_unique<State>(State{{host, enet_host_destroy}, true}));
}

std::unique_ptr<Transport> Transport::dial(Endpoint to) {
    ENetHost* host = make_host(nullptr, 1);
    if (host == nullptr) return nullptr;
    auto state = std::make_unique<State>(State{{host, enet_host_destroy}});
    const ENetAddress address{htonl(to.ip), to.port};
    if (enet_socket_connect(host->socket, &address) != 0 ||
        enet_host_connect(host, &address, 1, 0) == nullptr)
        return nullptr;
    state->slots[0].number = dialled;
    return std::make_unique<Transport>(std::move(state));
}

Transport::Transport(std::unique_ptr<State> state) : state_(std::move(state)) {}

Transport::~Transport() {
    flush();
    // Skip peers that `hang_up` is already closing: ENet would discard their last message if it was still
    // unread.
    for (ENetPeer& peer : state_->peers())
        if (state_->slots[peer.incomingPeerID].number) enet_peer_disconnect_now(&peer, 0);
}

std::vector<TransportEvent> Transport::poll(Millis wait) {
    ENetHost* host = state_->host.get();
    pollfd readable{.fd = host->socket, .events = POLLIN};
    if (wait > Millis(0)) ::poll(&readable, 1, static_cast<int>(wait.count()));
    std::vector<TransportEvent> events;
    if (state_->service(events) && !state_->listening) {
        // The "port closed" error arrives before queued packets, so read again to get the server's last
        // messages.
        state_->service(events);
        enet_peer_reset(host->peers);
        state_->lose(*host->peers, TransportEvent::Kind::Refused, events);
    }
    if (host->serviceTime - state_->swept_at >= sweep_interval_ms) state_->sweep(events);
    return events;
}

void Transport::send(Peer peer, std::string_view bytes) {
    ENetPeer* to = state_->find(peer);
    if (to == nullptr) return;
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE);
    if (packet != nullptr && enet_peer_send(to, 0, packet) == 0) return;
    enet_packet_destroy(packet);
    // The message cannot be sent, so disconnect. Rejoining recovers the state; a skipped message would go
    // unnoticed.
    enet_peer_disconnect_now(to, 0);
}

void Transport::hang_up(Peer peer) {
    ENetPeer* to = state_->find(peer);
    if (to == nullptr) return;
    state_->slots[to->incomingPeerID] = {.hung_up_at = state_->host->serviceTime};
    enet_peer_disconnect_later(to, 0);
}

void Transport::flush() {
    enet_host_flush(state_->host.get());
}

bool Transport::has_connections() const {
    return std::ranges::any_of(
        state_->peers(), [](const ENetPeer& peer) { return peer.state != ENET_PEER_STATE_DISCONNECTED; });
}

std::uint16_t Transport::port() const {
    return state_->host->address.port;
}

Millis Transport::ping(Peer peer) const {
    const ENetPeer* to = state_->find(peer);
    return Millis(to == nullptr ? 0 : to->roundTripTime);
}

int Transport::descriptor() const {
    return state_->host->socket;
}

}  // namespace sg::net
