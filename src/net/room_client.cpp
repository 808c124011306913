#include "net/room_client.hpp"

#include "net/codec.hpp"

namespace sg::net {
namespace {

// The longest that a round can last on an honest server, whatever countdowns the server announces.
constexpr Millis longest_round =
    time_to_throw + time_to_reveal + 4 * time_to_notice_drop +
    2 * (drops_a_round + 1) * (2 * time_to_notice_drop + time_to_rejoin + least_time_after_rejoin);
// A Ping corrects the countdown only by more than this, so that the seconds on screen do not jitter.
constexpr Millis countdown_tolerance{400};

std::string version_text(const Hello& hello) {
    return hello.version + " (" + std::to_string(hello.protocol) + ")";
}

std::string_view reason_id_for(DisconnectReason why) {
    constexpr auto ids = std::to_array<std::string_view>(
        {"busy", "crowded", "no_room", "room_full", "guessing", "seat_gone", "replaced", "too_fast",
         "garbled", "idle", "stopped", "rival_foul", "rival_left", "rival_dropped", "connection_lost",
         "interrupted", "not_a_server"});
    return ids[static_cast<int>(why)];
}

}  // namespace

Notice reason(std::string_view id) {
    return {std::string("online.reason.").append(id)};
}

Notice reason_for(Forfeit forfeit) {
    using Ids = std::array<std::string_view, 5>;
    constexpr Ids mine{"slow", "withheld", "foul", "seat_gone", "seat_gone"};
    constexpr Ids theirs{"rival_slow", "rival_withheld", "rival_foul", "rival_left", "rival_dropped"};
    return reason((forfeit.by_rival ? theirs : mine)[static_cast<int>(forfeit.cause)]);
}

RoomClient::RoomClient(Ticket ticket, RulesReader read_rules, Millis now, Entropy entropy)
    : ticket_(std::move(ticket)),
      saved_(ticket_),
      read_rules_(std::move(read_rules)),
      entropy_(std::move(entropy)),
      deadline_(now + (ticket_.seated ? time_to_rejoin : time_to_enter)),
      round_began_(now) {
    if (ticket_.seated || !ticket_.guest) adopt(saved_.terms);
}

void RoomClient::connect() {
    if (closed_) return;
    sent_ = {};
    connected_ = true;
    // The server may now be holding a seat for us, so keep trying for as long as it would.
    if (!std::exchange(has_asked_, true) && !ticket_.seated) deadline_ += time_to_rejoin;
    messages_ = {encode(Hello{})};
    if (ticket_.seated)
        messages_.push_back(encode(Rejoin{ticket_.token, ticket_.code}));
    else if (ticket_.guest)
        messages_.push_back(encode(Join{ticket_.player, ticket_.token, ticket_.code}));
    else
        messages_.push_back(encode(Open{ticket_.player, ticket_.token, ticket_.terms}));
}

void RoomClient::receive(std::string_view bytes, Millis now) {
    if (closed_) return;
    const std::optional<Message> message = decode(bytes);
    if (!message) {
        abort_match("garbled", ForfeitReason::Foul);
        return;
    }
    if (const auto* hello = std::get_if<Hello>(&*message))
        close({reason("version").id, {{"mine", version_text({})}, {"theirs", version_text(*hello)}}});
    else if (const auto* closed = std::get_if<Closed>(&*message))
        take_closed(closed->why, now);
    else if (!ticket_.seated)
        take_seat(*message);
    else if (const auto* room_state = std::get_if<RoomState>(&*message))
        follow(*room_state, now);
    else if (const auto* ping = std::get_if<Ping>(&*message))
        take_ping(*ping, now);
    else
        abort_match("garbled", ForfeitReason::Foul);
}

void RoomClient::disconnect(Millis now, std::string_view reason_id) {
    messages_.clear();
    connected_ = pong_due_ = leave_due_ = false;
    if (closed_) return;
    last_failure_ = reason(reason_id);
    if (std::exchange(in_sync_, false)) deadline_ = now + time_to_rejoin;
    if (!ticket_.seated && !has_asked_) give_up();
}

void RoomClient::advance(Millis now) {
    if (closed_) return;
    if (!in_sync_ && now >= deadline_) give_up();
    if (in_sync_ && ticket_.playing() && now - round_began_ >= longest_round)
        abort_match("stalled", ForfeitReason::Withheld);
}

void RoomClient::close(Notice why) {
    if (!closed_) closed_ = std::move(why);
}

bool RoomClient::pick(Throw thrown) {
    if (closed_ || !room_state_ || !ticket_.playing() || ticket_.mine || ticket_.turn() != saved_.turn() ||
        !allows(ticket_.terms, thrown))
        return false;
    ticket_.mine = Opening{thrown, entropy_()};
    changed_ = true;
    return true;
}

void RoomClient::ask_rematch() {
    if (closed_ || !saved_.decided() || !ticket_.decided() || ticket_.wants_rematch) return;
    ticket_.wants_rematch = true;
    changed_ = true;
}

void RoomClient::leave() {
    // Backing out of a rejoin before the server has answered gives nothing up.
    if (!closed_ && !connected_ && !room_state_) give_up();
    if (connected_ && !finished()) messages_.push_back(encode(Leave{}));
    leave_due_ = false;
    close(reason("seat_gone"));
}

std::optional<Ticket> RoomClient::take_unsaved() {
    if (!std::exchange(changed_, false)) return std::nullopt;
    saves_pending_ += 1;
    return ticket_;
}

void RoomClient::confirm_saved(Ticket ticket) {
    saved_ = std::move(ticket);
    saves_pending_ -= 1;
    send_pending();
}

void RoomClient::give_up() {
    may_rejoin_ = ticket_.seated && !ticket_.decided();
    const bool no_answer =
        last_failure_.id == reason("connection_lost").id || last_failure_.id == reason("server_gone").id;
    close(no_answer && !ticket_.seated ? reason("unreachable") : last_failure_);
}

void RoomClient::take_closed(DisconnectReason why, Millis now) {
    const bool turned_away =
        why == DisconnectReason::Busy || why == DisconnectReason::Crowded || why == DisconnectReason::Idle;
    if (why == DisconnectReason::Silent || (turned_away && ticket_.seated && !in_sync_)) {
        disconnect(now, reason_id_for(why));
        return;
    }
    close(reason(reason_id_for(why)));
    leave_due_ = in_sync_;
    send_pending();
}

void RoomClient::take_ping(const Ping& ping, Millis now) {
    ping_ = Millis(ping.round_trip_ms);
    const Millis told = deadline_after(ping.ms_left, now);
    if (in_sync_ && (ping.ms_left == 0 || std::chrono::abs(told - deadline_) > countdown_tolerance))
        deadline_ = told;
    pong_due_ = true;
    send_pending();
}

Millis RoomClient::deadline_after(std::uint32_t ms_left, Millis now) const {
    return now + std::min(Millis(ms_left), ticket_.playing() ? time_to_throw : time_to_find_rival);
}

void RoomClient::take_seat(const Message& message) {
    const auto* opened = std::get_if<Opened>(&message);
    const auto* joined = std::get_if<Joined>(&message);
    if (ticket_.guest ? joined == nullptr : opened == nullptr) {
        close(reason("garbled"));
        return;
    }
    if (joined != nullptr && !adopt(joined->terms)) {
        messages_.push_back(encode(Leave{}));
        return;
    }
    if (opened != nullptr) ticket_.code = opened->code;
    ticket_.seated = true;
    changed_ = true;
}

bool RoomClient::adopt(const Terms& terms) {
    SharedRules rules = read_rules_(terms.rules);
    if (!rules || terms_of(*rules, terms.format).beats != terms.beats) {
        close(reason("bad_rules"));
        return false;
    }
    rules_ = std::move(rules);
    ticket_.terms = terms;
    return true;
}

void RoomClient::follow(const RoomState& room_state, Millis now) {
    const Turn before = ticket_.turn();
    if (!follow_pairing(room_state.pairing) || !follow_rounds(room_state) ||
        !follow_commitment(room_state.rival_commitment)) {
        abort_match("tampered", ForfeitReason::Foul);
        return;
    }
    if (room_state.forfeit && ticket_.playing()) {
        ticket_.forfeit = room_state.forfeit;
        changed_ = true;
    }
    if (ticket_.turn() != before) round_began_ = now;
    room_state_ = room_state;
    in_sync_ = true;
    deadline_ = deadline_after(room_state.ms_left, now);
    send_pending();
}

bool RoomClient::follow_pairing(const std::optional<Pairing>& pairing) {
    if (pairing == ticket_.pairing) return true;
    // Check that the pairing has our random share and the next match number, so that a match id is never
    // reused.
    if (!pairing || pairing->match != ticket_.turn().match + 1 ||
        pairing->players[ticket_.seat()] != ticket_.player)
        return false;
    const bool asked = ticket_.wants_rematch && saved_.wants_rematch;
    if (ticket_.pairing && (!asked || pairing->players != ticket_.pairing->players)) return false;
    ticket_.pairing = pairing;
    ticket_.rounds.clear();
    ticket_.mine.reset();
    ticket_.theirs.reset();
    ticket_.forfeit.reset();
    ticket_.wants_rematch = false;
    changed_ = true;
    return true;
}

bool RoomClient::follow_rounds(const RoomState& room_state) {
    const std::uint32_t round = ticket_.turn().round;
    if (room_state.rounds == round) return true;
    const std::optional<Opening>& opening = room_state.rival_opening;
    if (room_state.rounds != round + 1 || !may_have_revealed() || !opening ||
        !allows(ticket_.terms, opening->thrown) ||
        commitment(match_id(ticket_.terms, *ticket_.pairing), round, 1 - ticket_.seat(), *opening) !=
            ticket_.theirs)
        return false;
    ticket_.rounds.push_back(judged(ticket_.terms, ticket_.mine->thrown, opening->thrown));
    ticket_.mine.reset();
    ticket_.theirs.reset();
    changed_ = true;
    return true;
}

bool RoomClient::follow_commitment(const std::optional<Digest>& digest) {
    if (!ticket_.playing() || digest == ticket_.theirs) return true;
    if (ticket_.theirs) return false;
    ticket_.theirs = digest;
    changed_ = true;
    return true;
}

// True once both commitments are saved. We reveal only then, so that the rival cannot change theirs, even if
// we restart.
bool RoomClient::may_have_revealed() const {
    return ticket_.playing() && saved_.turn() == ticket_.turn() && saved_.mine && saved_.theirs;
}

// Ends the match. If our throw may have been revealed, the rival forfeits, so that they cannot avoid a loss
// by breaking the protocol.
void RoomClient::abort_match(std::string_view id, ForfeitReason cause) {
    if (may_have_revealed()) {
        ticket_.forfeit = Forfeit{true, cause};
        changed_ = true;
    }
    close(reason(id));
}

void RoomClient::send_pending() {
    send_moves();
    // These two tell the server that we have done all that we will, so they wait for the disk.
    if (changed_ || saves_pending_ > 0) return;
    if (std::exchange(pong_due_, false) && !closed_) messages_.push_back(encode(Pong{}));
    if (std::exchange(leave_due_, false)) messages_.push_back(encode(Leave{}));
}

void RoomClient::send_moves() {
    const Turn turn = ticket_.turn();
    if (closed_ || !in_sync_ || saved_.turn() != turn) return;
    const auto first_time = [turn](std::optional<Turn>& sent) { return std::exchange(sent, turn) != turn; };
    if (ticket_.playing() && saved_.mine && first_time(sent_.commit)) {
        const Digest match = match_id(saved_.terms, *saved_.pairing);
        messages_.push_back(encode(Commit{turn, commitment(match, turn.round, saved_.seat(), *saved_.mine)}));
    }
    if (may_have_revealed() && first_time(sent_.reveal))
        messages_.push_back(encode(Reveal{turn, *saved_.mine}));
    if (saved_.wants_rematch && first_time(sent_.rematch)) messages_.push_back(encode(Rematch{turn.match}));
}

}  // namespace sg::net
