// One room on the server: it relays commitments, checks reveals, and keeps the timer and the score.
//
// A player runs out of time only by answering a Ping which said that none was left. A move made in time
// travels ahead of that answer, so no delay on the line can make it late.
#pragma once

#include "net/message.hpp"

namespace sg::net {

class Room {
public:
    Room(const Open& open, Millis now);

    const Terms& terms() const { return terms_; }
    bool wants_guest() const { return !pairing_; }
    // Returns the seat that `token` belongs to, unless that player has given it up.
    std::optional<int> seat_of(const Secret& token) const;
    RoomState state_for(int seat, Millis now) const;
    // Returns why this seat can play no more, if either player is out or the room is idle.
    std::optional<DisconnectReason> disconnect_reason_for(int seat) const;
    // True once nobody is owed a result, so that the room can be deleted.
    bool deserted() const;

    // Runs the timer; call it before any other change. This and each `take` return true if the players need
    // an update.
    bool advance(Millis now);
    bool take(int seat, const Commit& commit);
    bool take(int seat, const Reveal& reveal);
    bool take(int seat, const Rematch& rematch);

    void admit(const Join& join);
    void drop(int seat);
    void reconnect(int seat);
    // Gives the seat up, forfeiting any match in progress.
    void vacate(int seat, ForfeitReason cause);
    // Records that the server was frozen, which may be why a player is away or about to be.
    void excuse_both();

    // Returns the time left, for a Ping that is about to be sent to this seat.
    std::uint32_t ping(int seat);
    void take_pong(int seat, Millis round_trip);

private:
    struct Seat {
        Player player;
        Secret token{};
        std::optional<Millis> away_until;
        std::optional<ForfeitReason> gone;  // out of play, but may still come back for the result
        bool vacated = false;
        int drops = 0;
        int stalls = 0;
        bool excused = false;  // an absence may be the server's fault, and so cannot forfeit
        bool pinged_since_excuse = false;
        bool has_answered = false;
        Millis left_at_ping{};
        Millis left_at_pong{};  // the time left that the player is known to have been told
        std::optional<Digest> commitment;
        std::optional<Opening> opening;
        std::optional<Opening> last_opening;
        bool wants_rematch = false;
    };

    bool playing() const;
    bool both_committed() const { return seats_[0].commitment && seats_[1].commitment; }
    bool is_due(Turn turn) const { return playing() && turn == Turn{pairing_->match, rounds_}; }
    bool paused() const { return playing() && (seats_[0].away_until || seats_[1].away_until); }
    bool has_acted(int seat) const;
    std::uint32_t ms_left_for(int seat, Millis now) const;
    void set_timer(Millis left);
    void put_out(int seat, ForfeitReason cause);
    void end_absence(int seat);
    void start_match(std::uint32_t number);
    void start_round();
    void finish_round();
    void forfeit(int seat, ForfeitReason cause);
    bool time_out();

    Terms terms_;
    std::array<Seat, 2> seats_;
    std::optional<Pairing> pairing_;
    Digest match_id_{};
    std::uint32_t rounds_ = 0;
    Score score_;
    std::optional<std::pair<int, ForfeitReason>> forfeit_;
    bool interrupted_ = false;  // the match ended with no winner
    bool idle_ = false;
    Millis now_;
    Millis left_ = time_to_find_rival;
};

}  // namespace sg::net
