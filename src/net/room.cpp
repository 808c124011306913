#include "net/room.hpp"

#include <algorithm>

#include "core/versus/bout.hpp"
#include "net/ticket.hpp"

namespace sg::net {

Room::Room(const Open& open, Millis now)
    : terms_(open.terms), seats_{Seat{open.player, open.token}, Seat{}}, now_(now) {}

std::optional<int> Room::seat_of(const Secret& token) const {
    for (int seat = 0; seat < (pairing_ ? 2 : 1); ++seat)
        if (same_secret(seats_[seat].token, token) && !seats_[seat].vacated) return seat;
    return std::nullopt;
}

RoomState Room::state_for(int seat, Millis now) const {
    const Seat& rival = seats_[1 - seat];
    RoomState room_state{.pairing = pairing_,
                         .rounds = rounds_,
                         .rival_opening = rival.last_opening,
                         .rival_commitment = rival.commitment,
                         .rival_wants_rematch = rival.wants_rematch,
                         .rival_away = rival.away_until.has_value(),
                         .ms_left = ms_left_for(seat, now)};
    if (forfeit_) room_state.forfeit = Forfeit{forfeit_->first != seat, forfeit_->second};
    return room_state;
}

std::optional<DisconnectReason> Room::disconnect_reason_for(int seat) const {
    if (idle_) return DisconnectReason::Idle;
    if (interrupted_) return DisconnectReason::Interrupted;
    if (seats_[seat].gone) return DisconnectReason::SeatGone;
    const std::optional<ForfeitReason> gone = seats_[1 - seat].gone;
    if (!gone) return std::nullopt;
    if (gone == ForfeitReason::Foul) return DisconnectReason::RivalFoul;
    return gone == ForfeitReason::Dropped ? DisconnectReason::RivalDropped : DisconnectReason::RivalLeft;
}

bool Room::deserted() const {
    if (idle_) return true;
    return pairing_ ? seats_[0].vacated && seats_[1].vacated : seats_[0].gone.has_value();
}

bool Room::advance(Millis now) {
    if (!paused()) left_ -= now - now_;
    now_ = now;
    bool changed = false;
    for (const int seat : both_seats) {
        if (!seats_[seat].away_until || now < *seats_[seat].away_until) continue;
        end_absence(seat);
        changed = true;
    }
    if (left_ > Millis(0) || idle_ || paused()) return changed;
    return time_out() || changed;
}

bool Room::take(int seat, const Commit& commit) {
    std::optional<Digest>& held = seats_[seat].commitment;
    // Ignore repeats: a player who rejoins sends its commitment again, and may be a round behind.
    if (!is_due(commit.turn) || held == commit.digest) return false;
    if (held) {
        forfeit(seat, ForfeitReason::Foul);
        return true;
    }
    held = commit.digest;
    if (both_committed()) set_timer(time_to_reveal);
    return true;
}

bool Room::take(int seat, const Reveal& reveal) {
    if (!is_due(reveal.turn)) return false;
    if (!both_committed() || !allows(terms_, reveal.opening.thrown) ||
        commitment(match_id_, rounds_, seat, reveal.opening) != seats_[seat].commitment) {
        forfeit(seat, ForfeitReason::Foul);
        return true;
    }
    seats_[seat].opening = reveal.opening;
    // Hold back the first reveal, so that the other player cannot learn the result and then quit.
    if (!seats_[1 - seat].opening) return false;
    finish_round();
    return true;
}

bool Room::take(int seat, const Rematch& rematch) {
    if (!pairing_ || playing() || disconnect_reason_for(seat) || rematch.after != pairing_->match ||
        seats_[seat].wants_rematch)
        return false;
    seats_[seat].wants_rematch = true;
    if (seats_[1 - seat].wants_rematch) start_match(pairing_->match + 1);
    return true;
}

void Room::admit(const Join& join) {
    seats_[1] = {join.player, join.token};
    start_match(1);
}

void Room::drop(int seat) {
    Seat& dropped = seats_[seat];
    if (dropped.gone) return;
    // When both are away at once, it may be the server's own line that is down.
    if (seats_[1 - seat].away_until) excuse_both();
    dropped.away_until = now_ + time_to_rejoin;
    if (!playing()) return;
    // Give back the time since the player was last heard: the timer stops when the line did.
    if (!has_acted(seat)) set_timer(std::max(left_, dropped.left_at_pong));
    if (!dropped.excused && ++dropped.drops > drops_a_round) put_out(seat, ForfeitReason::Dropped);
}

void Room::reconnect(int seat) {
    seats_[seat].away_until.reset();
    seats_[seat].excused = false;
    if (playing()) set_timer(std::max(left_, least_time_after_rejoin));
}

void Room::vacate(int seat, ForfeitReason cause) {
    put_out(seat, cause);
    seats_[seat].vacated = true;
}

void Room::excuse_both() {
    for (Seat& seat : seats_) {
        if (seat.away_until && !seat.excused && seat.drops > 0) seat.drops -= 1;
        seat.excused = true;
        seat.pinged_since_excuse = false;
    }
}

std::uint32_t Room::ping(int seat) {
    seats_[seat].left_at_ping = left_;
    seats_[seat].pinged_since_excuse = true;
    return ms_left_for(seat, now_);
}

void Room::take_pong(int seat, Millis round_trip) {
    Seat& answering = seats_[seat];
    // A stall too short to break the connection stops the timer too.
    if (round_trip > longest_round_trip && playing() && !has_acted(seat) &&
        ++answering.stalls <= drops_a_round)
        set_timer(std::max(left_, answering.left_at_pong));
    answering.left_at_pong = answering.left_at_ping;
    answering.has_answered = true;
    if (answering.pinged_since_excuse) answering.excused = false;
}

bool Room::playing() const {
    return pairing_ && !idle_ && !interrupted_ && !forfeit_ && !winner_at(terms_.format, score_);
}

bool Room::has_acted(int seat) const {
    return both_committed() ? seats_[seat].opening.has_value() : seats_[seat].commitment.has_value();
}

std::uint32_t Room::ms_left_for(int seat, Millis now) const {
    const std::optional<Millis>& rival_due = seats_[1 - seat].away_until;
    return static_cast<std::uint32_t>(std::max(rival_due ? *rival_due - now : left_, Millis(0)).count());
}

void Room::set_timer(Millis left) {
    left_ = left;
    for (Seat& seat : seats_) seat.left_at_ping = seat.left_at_pong = left;
}

void Room::put_out(int seat, ForfeitReason cause) {
    if (playing()) forfeit(seat, cause);
    if (!seats_[seat].gone) seats_[seat].gone = cause;
    seats_[seat].away_until.reset();
    seats_[seat].wants_rematch = false;
}

void Room::end_absence(int seat) {
    const Seat& absent = seats_[seat];
    // A game that stopped before it had saved its seat has no way to come back.
    const bool never_arrived = !absent.has_answered && !absent.commitment && !absent.last_opening;
    if (playing() && (absent.excused || never_arrived)) {
        interrupted_ = true;
        set_timer(time_to_rematch);
    }
    put_out(seat, ForfeitReason::Dropped);
}

void Room::start_match(std::uint32_t number) {
    pairing_ = Pairing{number, {seats_[0].player, seats_[1].player}};
    match_id_ = match_id(terms_, *pairing_);
    rounds_ = 0;
    score_ = {};
    forfeit_.reset();
    for (Seat& seat : seats_) {
        seat.last_opening.reset();
        seat.wants_rematch = false;
    }
    start_round();
}

void Room::start_round() {
    for (Seat& seat : seats_) {
        seat.commitment.reset();
        seat.opening.reset();
        seat.drops = seat.stalls = 0;
    }
    set_timer(playing() ? time_to_throw : time_to_rematch);
}

void Room::finish_round() {
    score_.add(judged(terms_, seats_[0].opening->thrown, seats_[1].opening->thrown).outcome());
    rounds_ += 1;
    for (Seat& seat : seats_) seat.last_opening = seat.opening;
    start_round();
}

void Room::forfeit(int seat, ForfeitReason cause) {
    forfeit_ = {seat, cause};
    set_timer(time_to_rematch);
}

// Returns false while a player who may have moved in time has yet to be heard.
bool Room::time_out() {
    const auto unheard = [this](int seat) {
        return !has_acted(seat) && seats_[seat].left_at_pong > Millis(0);
    };
    if (playing() && (unheard(0) || unheard(1))) return false;
    if (playing() && has_acted(0) != has_acted(1))
        forfeit(has_acted(0) ? 1 : 0, both_committed() ? ForfeitReason::Withheld : ForfeitReason::Slow);
    else
        idle_ = true;
    return true;
}

}  // namespace sg::net
