// The client's logic for one room, with no socket, disk or clock. It verifies every round itself. It sends or
// shows a move only after the move is saved in the Ticket.
#pragma once

#include <utility>

#include "core/notice.hpp"
#include "net/ticket.hpp"

namespace sg::net {

// Parses a rule set's source text. Returns null if it is invalid.
using RulesReader = std::function<SharedRules(const std::string& source)>;

// Returns the notice `online.reason.ID`.
Notice reason(std::string_view id);
Notice reason_for(Forfeit forfeit);

class RoomClient {
public:
    // To rejoin, pass the ticket exactly as it was last saved.
    RoomClient(Ticket ticket, RulesReader read_rules, Millis now, Entropy entropy = system_entropy);

    void connect();
    void receive(std::string_view bytes, Millis now);
    // Handles a lost connection or a failed attempt. If the client gives up, it closes with the last reason.
    void disconnect(Millis now, std::string_view reason_id = "connection_lost");
    void advance(Millis now);

    bool pick(Throw thrown);
    void ask_rematch();
    void leave();

    std::vector<Bytes> take_messages() { return std::exchange(messages_, {}); }
    // Returns the ticket once after each change. Save each one, then pass it to `confirm_saved`, oldest
    // first.
    std::optional<Ticket> take_unsaved();
    void confirm_saved(Ticket ticket);

    const Ticket& ticket() const { return ticket_; }
    const Ticket& saved() const { return saved_; }
    const SharedRules& rules() const { return rules_; }
    // Returns the last state from the server. It may be out of date unless `in_sync` is true.
    const std::optional<RoomState>& room_state() const { return room_state_; }
    bool in_sync() const { return in_sync_; }
    // Returns when the server's countdown ends. While disconnected, returns when this client will give up.
    Millis deadline() const { return deadline_; }
    const std::optional<Notice>& closed() const { return closed_; }
    // True once it is closed and has nothing more to send.
    bool finished() const { return closed_ && !leave_due_; }
    // True if it closed for a reason that may pass, so that the saved ticket should be kept.
    bool may_rejoin() const { return may_rejoin_; }
    Millis ping() const { return ping_; }

private:
    struct Sent {
        std::optional<Turn> commit;
        std::optional<Turn> reveal;
        std::optional<Turn> rematch;
    };

    void close(Notice why);
    void give_up();
    void take_closed(DisconnectReason why, Millis now);
    void take_ping(const Ping& ping, Millis now);
    Millis deadline_after(std::uint32_t ms_left, Millis now) const;
    void take_seat(const Message& message);
    bool adopt(const Terms& terms);
    void follow(const RoomState& room_state, Millis now);
    // Each `follow_` function returns false if the server's state contradicts what we know.
    bool follow_pairing(const std::optional<Pairing>& pairing);
    bool follow_rounds(const RoomState& room_state);
    bool follow_commitment(const std::optional<Digest>& digest);
    bool may_have_revealed() const;
    void abort_match(std::string_view id, ForfeitReason cause);
    void send_pending();
    void send_moves();

    Ticket ticket_;
    Ticket saved_;
    bool changed_ = false;
    int saves_pending_ = 0;
    RulesReader read_rules_;
    Entropy entropy_;
    SharedRules rules_;
    std::optional<RoomState> room_state_;
    bool connected_ = false;
    bool has_asked_ = false;  // the server may have given us a seat, even if no answer came
    bool in_sync_ = false;
    bool pong_due_ = false;
    bool leave_due_ = false;
    bool may_rejoin_ = false;
    Millis ping_{};
    Sent sent_;  // what has been sent on the current connection
    Millis deadline_;
    Millis round_began_;
    Notice last_failure_ = reason("connection_lost");
    std::optional<Notice> closed_;
    std::vector<Bytes> messages_;
};

}  // namespace sg::net
