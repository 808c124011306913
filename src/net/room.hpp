// One room on the server: it relays commitments, checks reveals, and keeps the timer and the score.
#pragma once

#include "net/message.hpp"

namespace sg::net {

class Room {
public:
    Room(const Open& open, Millis now);

    const Terms& terms() const { return terms_; }
    bool wants_guest() const { return !pairing_; }
    // Returns the seat that `token` belongs to, unless that player has left for good.
    std::optional<int> seat_of(const Secret& token) const;
    RoomState state_for(int seat, Millis now) const;
    // Returns a reason to disconnect this seat, if its rival has left for good or the room is idle.
    std::optional<DisconnectReason> disconnect_reason_for(int seat) const;
    bool deserted() const { return seats_[0].gone && (!pairing_ || seats_[1].gone); }

    // Runs the timer; call it before any other change. This and each `take` return true if the players need
    // an update.
    bool advance(Millis now);
    bool take(int seat, const Commit& commit);
    bool take(int seat, const Reveal& reveal);
    bool take(int seat, const Rematch& rematch);

    void admit(const Join& join);
    void drop(int seat);
    void reconnect(int seat);
    void vacate(int seat, ForfeitReason cause);

private:
    struct Seat {
        Player player;
        Secret token{};
        std::optional<Millis> away_until;
        std::optional<ForfeitReason> gone;
        int drops = 0;
        std::optional<Digest> commitment;
        std::optional<Opening> opening;
        std::optional<Opening> last_opening;
        bool wants_rematch = false;
    };

    bool playing() const;
    bool both_committed() const { return seats_[0].commitment && seats_[1].commitment; }
    bool is_due(Turn turn) const { return playing() && turn == Turn{pairing_->match, rounds_}; }
    void start_match(std::uint32_t number);
    void start_round();
    void finish_round();
    void forfeit(int seat, ForfeitReason cause);
    void time_out();

    Terms terms_;
    std::array<Seat, 2> seats_;
    std::optional<Pairing> pairing_;
    Digest match_id_{};
    std::uint32_t rounds_ = 0;
    Score score_;
    std::optional<std::pair<int, ForfeitReason>> forfeit_;
    bool idle_ = false;
    Millis now_;
    Millis left_ = time_to_find_rival;
};

}  // namespace sg::net
