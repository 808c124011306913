#include "session/online/live_online_view.hpp"

namespace sg {
namespace {

OnlineStage online_stage_of(const net::RoomClient& client) {
    const net::Ticket& saved = client.saved();
    if (!saved.seated || !client.room_state()) return OnlineStage::Connecting;
    if (!saved.pairing) return saved.guest ? OnlineStage::Connecting : OnlineStage::Waiting;
    return saved.decided() ? OnlineStage::Over : OnlineStage::Playing;
}

std::optional<OnlineWait> online_wait_of(const net::RoomClient& client, const OnlineView& view) {
    if (view.stage == OnlineStage::Connecting || view.stage == OnlineStage::Closed) return std::nullopt;
    if (!client.in_sync()) return OnlineWait::Reconnecting;
    if (client.room_state()->rival_away) return OnlineWait::RivalAway;
    if (view.stage != OnlineStage::Playing || !client.ticket().playing()) return std::nullopt;
    return view.bout.picked[0] ? OnlineWait::RivalThrow : OnlineWait::MyThrow;
}

void show_bout(Bout& bout, const net::RoomClient& client) {
    const net::Ticket& saved = client.saved();
    const net::Ticket& latest = client.ticket().turn() == saved.turn() ? client.ticket() : saved;
    bout.rules = client.rules();
    bout.format = saved.terms.format;
    bout.seats = {Entrant{saved.player.name}, Entrant{saved.pairing->players[1 - saved.seat()].name}};
    if (bout.seats[1].name == bout.seats[0].name) bout.seats[1].name += " 2";
    bout.rounds = saved.rounds;
    bout.picked = {latest.mine.has_value(), latest.theirs.has_value()};
    bout.forfeited.reset();
    if (saved.forfeit) bout.forfeited = saved.forfeit->by_rival ? 1 : 0;
}

}  // namespace

std::string_view id_of(OnlineStage stage) {
    constexpr auto ids = std::to_array<std::string_view>(
        {"off", "connecting", "checking", "waiting", "playing", "over", "closed"});
    return ids[static_cast<int>(stage)];
}

std::string_view id_of(OnlineWait wait) {
    constexpr auto ids =
        std::to_array<std::string_view>({"my_throw", "rival_throw", "rival_away", "reconnecting"});
    return ids[static_cast<int>(wait)];
}

void show_client(OnlineView& view, const net::RoomClient& client, bool settled, net::Millis now) {
    const net::Ticket& saved = client.saved();
    view.stage = client.closed() && settled ? OnlineStage::Closed : online_stage_of(client);
    view.code = saved.code;
    view.ping_ms = static_cast<int>(client.ping().count());
    view.match = static_cast<int>(saved.turn().match);
    if (saved.pairing && client.rules()) show_bout(view.bout, client);

    view.wants_rematch = {};
    if (view.stage == OnlineStage::Over) {
        const bool agreed = client.ticket().pairing != saved.pairing;
        view.wants_rematch = {agreed || client.ticket().wants_rematch,
                              agreed || client.room_state()->rival_wants_rematch};
    }

    view.countdown.reset();
    if (const std::optional<OnlineWait> wait = online_wait_of(client, view)) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(client.deadline() - now);
        view.countdown = {*wait, std::max(static_cast<int>(left.count()), 0)};
    }

    view.reason.reset();
    if (saved.forfeit) view.reason = net::reason_for(*saved.forfeit);
    if (view.stage == OnlineStage::Closed) view.reason = client.closed();
}

std::optional<OnlineRound> last_round_of(const net::Ticket& ticket, const RuleSet& rules, Timestamp at) {
    if (!ticket.pairing || ticket.rounds.empty()) return std::nullopt;
    const Exchange& last = ticket.rounds.back();
    return OnlineRound{.match_id = net::hex_of(net::match_id(ticket.terms, *ticket.pairing)),
                       .seat = ticket.seat(),
                       .number = static_cast<int>(ticket.rounds.size()),
                       .at = at,
                       .rules = rules.id,
                       .format = ticket.terms.format,
                       .rival = ticket.pairing->players[1 - ticket.seat()].name,
                       .mine = rules[last.player].id,
                       .theirs = rules[last.machine].id,
                       .outcome = last.outcome()};
}

}  // namespace sg
