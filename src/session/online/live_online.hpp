// A match against another player through a room server, which this game may also be running.
#pragma once

#include <memory>

#include "core/duel/duel_stats.hpp"
#include "core/notice.hpp"
#include "core/versus/bout.hpp"
#include "net/typed_input.hpp"
#include "session/move_path.hpp"

namespace sg {

namespace net {
class ClientConnection;
class ServerSocket;
struct Ticket;
}  // namespace net

using net::parse_address;
using net::room_code_length;
using net::room_code_letters;

struct OnlineSetup {
    // Where `host_here` listens. If the port is taken it tries the next few; 0 is any free one.
    std::string host_ip = "0.0.0.0";
    std::uint16_t host_port = net::default_port;
    // For tests. If empty, the steady clock and the system's name lookup are used.
    std::function<net::Millis()> ticks;
    std::function<std::optional<std::uint32_t>(const std::string& host)> resolver;
};

enum class OnlineStage : std::uint8_t {
    Off,
    Connecting,
    Waiting,  // in a room, for a rival
    Playing,
    Over,    // the match is decided, and a rematch can be asked for
    Closed,  // for good, and `reason` says why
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
    std::string address;                     // as it was given
    std::vector<std::string> own_addresses;  // while hosting: what a rival on this network should enter
    int ping_ms = 0;
    // Set from the Playing stage on. This player is always seat 0, and only saved rounds are included.
    Bout bout;
    int match = 0;  // changes with each rematch
    std::array<bool, 2> wants_rematch{};
    std::optional<OnlineCountdown> countdown;
    std::optional<Notice> reason;  // for a forfeit, or for Closed
};

class LiveOnline {
public:
    LiveOnline(OnlineSetup setup, const Services& services, RulesFrom rules_from);
    LiveOnline(const LiveOnline&) = delete;
    // In mid-match, this drops the connection but keeps the seat, so that the next launch can rejoin.
    ~LiveOnline();

    const OnlineView& view() const { return view_; }
    // Wins, losses and draws over all saved online rounds.
    const Tally& tally() const { return tally_; }
    // The code of a room that the game dropped out of, even by being killed, while `rejoin` may still work.
    std::optional<std::string> room_to_rejoin() const;

    // These four never block or throw: a failure ends in the Closed stage. An address is HOST or HOST:PORT.
    void host_here(const std::string& name, const SharedRules& rules, Format format);
    void open_room(const std::string& address, const std::string& name, const SharedRules& rules,
                   Format format);
    void join_room(const std::string& address, const std::string& code, const std::string& name);
    void rejoin();
    // Forfeits a match under way, stops any server of ours, and goes back to Off.
    void leave();

    // Returns false if no throw is wanted now. A throw cannot be changed once made.
    bool pick(Throw thrown);
    void ask_rematch();
    // Call once a frame, or five times a second while minimised.
    void poll();

private:
    struct Dropped {
        std::int64_t seat_id = 0;
        std::string code;
        Timestamp at;
    };
    // A connection that the player has left. It is polled a little longer, so that its goodbye arrives.
    struct ClosingConnection;

    void begin(const std::string& address);
    void call(const std::string& address, net::Ticket ticket);
    void fail(std::string_view reason_id);
    void save_changes();
    void keep_seat_fresh();
    void give_up_seat();
    void update_view();

    OnlineSetup setup_;
    Clock clock_;
    SaveQueue& saves_;
    MovePath moves_;
    RulesFrom rules_from_;
    OnlineView view_;
    Tally tally_;
    std::optional<Dropped> dropped_;

    std::unique_ptr<net::ServerSocket> server_;
    std::unique_ptr<net::ClientConnection> connection_;
    std::vector<ClosingConnection> closing_;
    int attempt_ = 0;  // changes with each room, so that a late answer from the disk can be ignored
    // The row of the saved ticket. A room hosted here has none, because it ends when this game does.
    std::optional<std::int64_t> seat_id_;
    net::Millis seat_saved_at_{};
};

}  // namespace sg
