#include "net/room.hpp"

#include <algorithm>

#include "core/versus/bout.hpp"
#include "net/ticket.hpp"

namespace sg::net {

Room::Room(const Open& open, Millis now)
    : terms_(open.terms), seats_{Seat{open.player, open.token}, Seat{}}, now_(now) {}

std::optional<int> Room::seat_of(const Secret& token) const {
    for (int seat = 0; seat < (pairing_ ? 2 : 1); ++seat)
        if (same_secret(seats_[seat].token, token) && !seats_[seat].gone) return seat;
    return std::nullopt;
}

RoomState Room::state_for(int seat, Millis now) const {
    const Seat& rival = seats_[1 - seat];
    const Millis left = rival.away_until ? *rival.away_until - now : left_;
    RoomState room_state{.pairing = pairing_,
                         .rounds = rounds_,
                         .rival_opening = rival.last_opening,
                         .rival_commitment = rival.commitment,
                         .rival_wants_rematch = rival.wants_rematch,
                         .rival_away = rival.away_until.has_value(),
                         .ms_left = static_cast<std::uint32_t>(std::max(left, Millis(0)).count())};
    if (forfeit_) room_state.forfeit = Forfeit{forfeit_->first != seat, forfeit_->second};
    return room_state;
}

std::optional<DisconnectReason> Room::disconnect_reason_for(int seat) const {
    if (idle_) return DisconnectReason::Idle;
    const std::optional<ForfeitReason> gone = seats_[1 - seat].gone;
    if (!gone) return std::nullopt;
    if (gone == ForfeitReason::Foul) return DisconnectReason::RivalFoul;
    return gone == ForfeitReason::Dropped ? DisconnectReason::RivalDropped : DisconnectReason::RivalLeft;
}

bool Room::advance(Millis now) {
    const bool paused = playing() && (seats_[0].away_until || seats_[1].away_until);
    if (!paused) left_ -= now - now_;
    now_ = now;
    bool changed = false;
    for (const int seat : both_seats) {
        if (!seats_[seat].away_until || now < *seats_[seat].away_until) continue;
        vacate(seat, ForfeitReason::Dropped);
        changed = true;
    }
    if (left_ > Millis(0) || idle_) return changed;
    time_out();
    return true;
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
    if (both_committed()) left_ = time_to_reveal;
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
    if (!pairing_ || playing() || rematch.after != pairing_->match || seats_[seat].wants_rematch)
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
    seats_[seat].away_until = now_ + time_to_rejoin;
    if (playing() && ++seats_[seat].drops > drops_a_round) vacate(seat, ForfeitReason::Dropped);
}

void Room::reconnect(int seat) {
    seats_[seat].away_until.reset();
    if (playing()) left_ = std::max(left_, least_time_after_rejoin);
}

void Room::vacate(int seat, ForfeitReason cause) {
    if (playing()) forfeit(seat, cause);
    seats_[seat].gone = cause;
    seats_[seat].away_until.reset();
    seats_[seat].wants_rematch = false;
}

bool Room::playing() const {
    return pairing_ && !idle_ && !forfeit_ && !winner_at(terms_.format, score_);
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
        seat.drops = 0;
    }
    left_ = playing() ? time_to_throw : time_to_rematch;
}

void Room::finish_round() {
    score_.add(judged(terms_, seats_[0].opening->thrown, seats_[1].opening->thrown).outcome());
    rounds_ += 1;
    for (Seat& seat : seats_) seat.last_opening = seat.opening;
    start_round();
}

void Room::forfeit(int seat, ForfeitReason cause) {
    forfeit_ = {seat, cause};
    left_ = time_to_rematch;
}

void Room::time_out() {
    const auto has_acted = [this](const Seat& seat) {
        return both_committed() ? seat.opening.has_value() : seat.commitment.has_value();
    };
    if (playing() && has_acted(seats_[0]) != has_acted(seats_[1]))
        forfeit(has_acted(seats_[0]) ? 1 : 0,
                both_committed() ? ForfeitReason::Withheld : ForfeitReason::Slow);
    else
        idle_ = true;
}

}  // namespace sg::net
