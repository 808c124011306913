// Runs an online match through a room server. This process can also host that server.
#pragma once

#include <filesystem>
#include <memory>

#include "core/duel/duel_stats.hpp"
#include "core/notice.hpp"
#include "core/versus/bout.hpp"
#include "net/invitation.hpp"
#include "session/move_pipeline.hpp"

namespace sg {

namespace net {
class ClientConnection;
class Listing;
class Network;
struct Ticket;
}  // namespace net

class HostedServer;
class Memos;

using net::parse_address;
using net::parse_invitation;
using net::room_code_length;
using net::room_code_letters;

struct OnlineSetup {
    // Where `host_here` listens. If the port is taken, it tries the next few. Port 0 means any free port.
    std::string host_ip = "0.0.0.0";
    std::uint16_t host_port = net::default_port;
    // Where a game that hosts announces itself, and where others listen for that. If empty, nothing is
    // listed.
    std::optional<net::Address> listing;
    // Returns this machine's addresses, for a host that listens on every interface.
    std::function<std::vector<std::string>()> local_addresses = [] { return std::vector<std::string>(); };
    // For tests. If empty, the steady clock and the real network are used.
    std::function<net::Millis()> ticks;
    std::shared_ptr<net::Network> network;
};

enum class OnlineStage : std::uint8_t {
    Off,
    Connecting,
    Checking,  // the server's key is new, and the player must compare its check
    Waiting,   // in a room, with no rival yet
    Playing,
    Over,    // the match is decided, and a rematch can be asked for
    Closed,  // permanently; `reason` says why
};

std::string_view id_of(OnlineStage stage);

// What the countdown is waiting for.
enum class OnlineWait : std::uint8_t { MyThrow, RivalThrow, RivalAway, Reconnecting };

std::string_view id_of(OnlineWait wait);

struct OnlineCountdown {
    OnlineWait wait = OnlineWait::RivalThrow;
    int seconds = 0;
};

struct OnlineView {
    OnlineStage stage = OnlineStage::Off;
    std::string code;
    std::string address;                     // as the player entered it
    std::vector<std::string> own_addresses;  // while hosting: what a rival on this network should enter
    std::vector<std::string> invitations;    // one for each of `own_addresses`, or else one for `address`
    std::string check;                       // of the server's key; empty if its name is verified
    bool can_forget_key = false;             // the server was refused because another key is saved for it
    int ping_ms = 0;
    // Set from the Playing stage on. This player is always seat 0, and only saved rounds are included.
    Bout bout;
    int match = 0;  // changes with each rematch
    std::array<bool, 2> wants_rematch{};
    std::optional<OnlineCountdown> countdown;
    std::optional<Notice> reason;  // for a forfeit, or for Closed
};

// The addresses of the games that are waiting for a guest on the local network.
using NearbyGames = std::shared_ptr<const std::vector<std::string>>;

class LiveOnline {
public:
    LiveOnline(OnlineSetup setup, std::filesystem::path key_file, const Services& services, Memos& memos,
               RulesFrom rules_from);
    LiveOnline(const LiveOnline&) = delete;
    // During a match, disconnects but keeps the seat, so that the next launch can rejoin.
    ~LiveOnline();

    const OnlineView& view() const { return view_; }
    // Returns wins, losses and draws over all saved online rounds.
    const Tally& tally() const { return tally_; }
    // Returns the code of a room that we lost by a disconnection or a crash, if `rejoin` may still work.
    std::optional<std::string> room_to_rejoin() const;

    // Listens to the local network, and keeps the list up to date, for as long as anyone holds it.
    NearbyGames watch_network();

    // These five never wait for the network or throw: a failure ends in the Closed stage. An address is HOST
    // or HOST:PORT.
    void host_here(const std::string& name, const SharedRules& rules, Format format);
    void open_room(const std::string& address, const std::string& name, const SharedRules& rules,
                   Format format);
    void join_room(const std::string& address, const std::string& code, const std::string& name);
    void accept_invitation(const std::string& invitation, const std::string& name);
    void rejoin();
    // In the Checking stage, saves the server's key and goes on.
    void confirm_check();
    void forget_key();
    // Forfeits any match in progress, stops our server if we are hosting, and returns to the Off stage.
    void leave();

    // Makes this round's throw, which cannot be changed. Returns false if no throw is expected now.
    bool pick(Throw thrown);
    void ask_rematch();
    // Sends and receives messages. Call once a frame, or five times a second while minimised.
    void poll();

private:
    struct Dropped {
        std::int64_t seat_id = 0;
        std::string code;
        Timestamp at;
    };
    // A connection that the player has left. It is polled a little longer, so that its last message is
    // delivered.
    struct ClosingConnection;

    void begin(const std::string& address);
    void call_address(net::Ticket ticket);
    void call(const net::Address& server, const net::ServerKey& key, net::Ticket ticket);
    void fail(std::string_view reason_id);
    void save_changes();
    void keep_seat_fresh();
    void give_up_seat();
    void poll_listing(net::Millis now);
    void update_view();
    void show_key();

    OnlineSetup setup_;
    std::filesystem::path key_file_;
    Memos& memos_;
    Clock clock_;
    SaveQueue& saves_;
    MovePipeline moves_;
    RulesFrom rules_from_;
    OnlineView view_;
    Tally tally_;
    std::optional<Dropped> dropped_;

    std::unique_ptr<net::Listing> listing_;
    std::weak_ptr<std::vector<std::string>> nearby_;
    std::unique_ptr<HostedServer> server_;
    std::unique_ptr<net::ClientConnection> connection_;
    std::vector<ClosingConnection> closing_;
    int attempt_ = 0;  // changes with each room, so that a late answer from the disk can be ignored
    // The database row of the saved ticket. Empty when we are the host, because the room ends when this
    // process exits.
    std::optional<std::int64_t> seat_id_;
    net::Millis seat_saved_at_{};
};

}  // namespace sg
