#include "session/online/live_online.hpp"

#include "net/codec.hpp"
#include "net/transport/credentials.hpp"
#include "net/transport/ip.hpp"
#include "net/transport/listing.hpp"
#include "session/entropy.hpp"
#include "session/online/hosted_server.hpp"
#include "session/online/live_online_view.hpp"
#include "session/profile/memos.hpp"
#include "store/online/key_file.hpp"

namespace sg {
namespace {

constexpr net::Millis seat_refresh = std::chrono::seconds(5);
constexpr net::Millis longest_absence = net::ping_interval + net::time_to_notice_drop + net::time_to_rejoin;
// The longest that the server may still hold our seat or our result, counted from when the seat was last
// saved.
constexpr net::Millis rejoin_window = seat_refresh + longest_absence + net::time_to_rematch;
constexpr std::uint16_t https_port = 443;

}  // namespace

struct LiveOnline::ClosingConnection {
    std::unique_ptr<net::ClientConnection> connection;
    std::unique_ptr<HostedServer> server;
    net::Millis until;

    // Returns false once all is closed or the time is up. Our server stays until the guest has the result.
    bool poll(net::Millis now) const {
        if (connection) connection->poll(now);
        if (server) server->socket().poll(now);
        if (server && !server->socket().has_rooms()) server->socket().stop();
        const bool serving =
            server && (server->socket().has_rooms() || server->socket().transport().has_connections());
        return now < until && (serving || (connection && connection->has_socket()));
    }
};

LiveOnline::LiveOnline(OnlineSetup setup, std::filesystem::path key_file, const Services& services,
                       Memos& memos, RulesFrom rules_from)
    : setup_(std::move(setup)),
      key_file_(std::move(key_file)),
      memos_(memos),
      clock_(services.clock),
      saves_(services.saves),
      moves_(services),
      rules_from_(std::move(rules_from)) {
    if (!setup_.ticks) setup_.ticks = net::steady_time;
    if (!setup_.network) setup_.network = net::system_network();
    saves_.read(load_online_tally, [this](const Tally& tally) { tally_ = tally; });
    saves_.read([](Database& db) { return load_online_seat(db); },
                [this](const std::optional<OnlineSeat>& seat) {
                    if (const auto ticket = seat ? net::decode_ticket(seat->ticket) : std::nullopt)
                        dropped_ = {seat->id, ticket->code, seat->at};
                });
}

LiveOnline::~LiveOnline() {
    if (connection_ && (server_ || !connection_->client().ticket().playing())) leave();
}

std::optional<std::string> LiveOnline::room_to_rejoin() const {
    if (!dropped_ || clock_() - dropped_->at > rejoin_window) return std::nullopt;
    return dropped_->code;
}

NearbyGames LiveOnline::watch_network() {
    if (NearbyGames watched = nearby_.lock()) return watched;
    const auto games = std::make_shared<std::vector<std::string>>();
    nearby_ = games;
    if (setup_.listing && !listing_) listing_ = std::make_unique<net::Listing>(*setup_.listing);
    return games;
}

void LiveOnline::host_here(const std::string& name, const SharedRules& rules, Format format) {
    begin("");
    net::Ticket ticket = net::host_ticket(name, net::terms_of(*rules, format));
    net::Credentials credentials;
    try {
        credentials = net::self_made_credentials(load_or_make_key(key_file_, net::make_private_key));
        server_ = std::make_unique<HostedServer>(setup_, credentials, ticket.token);
    } catch (const std::runtime_error&) {
        fail(credentials.key.empty() ? "host_key" : "cannot_host");
        return;
    }
    for (const net::Address& each : server_->addresses())
        view_.own_addresses.push_back(net::address_text(each));
    call(server_->own_address(), credentials.key, std::move(ticket));
}

void LiveOnline::open_room(const std::string& address, const std::string& name, const SharedRules& rules,
                           Format format) {
    begin(address);
    seat_id_ = fresh_id();
    call_address(net::host_ticket(name, net::terms_of(*rules, format)));
}

void LiveOnline::join_room(const std::string& address, const std::string& code, const std::string& name) {
    begin(address);
    const std::optional<std::string> clean = net::parse_room_code(code);
    if (!clean) {
        fail("bad_code");
        return;
    }
    seat_id_ = fresh_id();
    call_address(net::guest_ticket(name, *clean));
}

void LiveOnline::accept_invitation(const std::string& invitation, const std::string& name) {
    const std::optional<net::Invitation> parsed = net::parse_invitation(invitation);
    begin(parsed ? net::address_text(parsed->server) : "");
    if (!parsed) {
        fail("bad_invitation");
        return;
    }
    seat_id_ = fresh_id();
    call(parsed->server, parsed->key, net::guest_ticket(name, parsed->code));
}

void LiveOnline::rejoin() {
    begin("");
    if (!dropped_) {
        fail("seat_gone");
        return;
    }
    // Read the seat again, since another copy of the game may have used it meanwhile.
    const auto load = [id = dropped_->seat_id](Database& db) -> std::optional<OnlineSeat> {
        try {
            return load_online_seat(db, id);
        } catch (const std::exception&) {
            return std::nullopt;
        }
    };
    saves_.read(load, [this, attempt = attempt_](const std::optional<OnlineSeat>& seat) {
        if (attempt != attempt_) return;
        dropped_.reset();
        const std::optional<net::Ticket> ticket = seat ? net::decode_ticket(seat->ticket) : std::nullopt;
        const std::optional<net::Invitation> room =
            ticket ? net::parse_invitation(seat->address) : std::nullopt;
        if (!room) {
            fail("seat_gone");
            return;
        }
        seat_id_ = seat->id;
        view_.address = net::address_text(room->server);
        call(room->server, room->key, *ticket);
    });
}

void LiveOnline::confirm_check() {
    if (view_.stage != OnlineStage::Checking) return;
    const std::unique_ptr<net::ClientConnection> first = std::move(connection_);
    memos_.set_server_key(first->server(), first->offered_key());
    seat_id_ = fresh_id();
    call(first->server(), first->offered_key(), first->client().ticket());
}

void LiveOnline::forget_key() {
    if (std::exchange(view_.can_forget_key, false)) memos_.set_server_key(connection_->server(), "");
}

void LiveOnline::leave() {
    const net::Millis now = setup_.ticks();
    if (connection_) {
        connection_->client().leave();
        connection_->flush();
        give_up_seat();
    }
    // Pass the forfeit on to the guest now, in case the game is about to exit.
    if (server_) server_->socket().poll(now);
    if (connection_ || server_)
        closing_.push_back({std::move(connection_), std::move(server_), now + longest_absence});
    attempt_ += 1;
    moves_.leave_game();
    seat_id_.reset();
    view_ = {};
}

bool LiveOnline::pick(Throw thrown) {
    if (view_.stage != OnlineStage::Playing || !connection_->client().pick(thrown)) return false;
    save_changes();
    update_view();
    return true;
}

void LiveOnline::ask_rematch() {
    if (view_.stage != OnlineStage::Over) return;
    connection_->client().ask_rematch();
    save_changes();
    update_view();
}

void LiveOnline::poll() {
    const net::Millis now = setup_.ticks();
    std::erase_if(closing_, [now](const ClosingConnection& closing) { return !closing.poll(now); });
    poll_listing(now);
    if (!connection_) return;
    if (server_) server_->socket().poll(now);
    if (server_ && view_.stage == OnlineStage::Waiting) server_->announce(now);
    connection_->poll(now);
    save_changes();
    if (connection_->client().closed())
        give_up_seat();
    else
        keep_seat_fresh();
    update_view();
}

void LiveOnline::begin(const std::string& address) {
    leave();
    view_.stage = OnlineStage::Connecting;
    view_.address = address;
}

void LiveOnline::call_address(net::Ticket ticket) {
    const std::optional<net::Address> server = net::parse_address(view_.address);
    if (!server) {
        fail("bad_address");
        return;
    }
    net::ServerKey key = memos_.server_key(*server);
    // This is how a public server is reached, so an impostor must not get as far as the check.
    if (key.empty() && server->port == https_port && !net::parse_ip(server->host)) key = net::verified_name;
    call(*server, key, std::move(ticket));
}

void LiveOnline::call(const net::Address& server, const net::ServerKey& key, net::Ticket ticket) {
    if (!net::is_name(ticket.player.name)) {
        fail("bad_name");
        return;
    }
    if (!setup_.network->accepts_self_made_keys() && !net::short_check(key).empty()) {
        fail("self_made_key");
        return;
    }
    const auto read_rules = [this](const std::string& source) -> SharedRules {
        try {
            return rules_from_(source);
        } catch (const std::exception&) {
            return nullptr;
        }
    };
    connection_ = std::make_unique<net::ClientConnection>(setup_.network->dialler(), server, key,
                                                          std::move(ticket), read_rules);
    update_view();
}

void LiveOnline::fail(std::string_view reason_id) {
    server_.reset();
    view_.stage = OnlineStage::Closed;
    view_.reason = net::reason(reason_id);
}

// Saves each round and the updated ticket in one transaction, so that a crash cannot count the round twice.
void LiveOnline::save_changes() {
    net::RoomClient& client = connection_->client();
    const std::optional<net::Ticket> ticket = client.take_unsaved();
    if (!ticket) return;
    std::optional<OnlineSeat> seat;
    const net::Invitation room{connection_->server(), ticket->code, connection_->key()};
    if (seat_id_) seat = {*seat_id_, clock_(), net::invitation_text(room), net::encode_ticket(*ticket)};
    // An invitation's key never replaces a saved one, since anyone can send an invitation.
    if (seat_id_ && !client.saved().seated && memos_.server_key(room.server).empty())
        memos_.set_server_key(room.server, room.key);
    const std::optional<OnlineRound> round = last_round_of(*ticket, *client.rules(), clock_());
    const auto rows = [seat, round](Database& db) {
        if (round) save_online_round(db, *round);
        if (seat) save_online_seat(db, *seat);
    };
    seat_saved_at_ = setup_.ticks();
    moves_.commit({.rows = rows, .reveal = [this, saved = *ticket] {
                       connection_->client().confirm_saved(saved);
                       connection_->flush();
                       update_view();
                   }});
    if (round && !ticket->mine)
        saves_.read(load_online_tally, [this](const Tally& tally) { tally_ = tally; });
}

void LiveOnline::keep_seat_fresh() {
    const net::Millis now = setup_.ticks();
    if (!seat_id_ || !connection_->client().in_sync() || now - seat_saved_at_ < seat_refresh) return;
    seat_saved_at_ = now;
    saves_.write([id = *seat_id_, at = clock_()](Database& db) { touch_online_seat(db, id, at); });
}

void LiveOnline::give_up_seat() {
    const std::optional<std::int64_t> id = std::exchange(seat_id_, {});
    const net::RoomClient& client = connection_->client();
    // If another copy of the game took over our seat, keep the saved row: that copy now uses it.
    if (!id || client.closed()->id == net::reason("replaced").id) return;
    if (client.may_rejoin())
        dropped_ = {*id, client.ticket().code, clock_()};
    else
        saves_.write([row = *id](Database& db) { delete_online_seat(db, row); });
}

void LiveOnline::poll_listing(net::Millis now) {
    const std::shared_ptr<std::vector<std::string>> games = nearby_.lock();
    if (!games) listing_.reset();
    if (!listing_) return;
    listing_->poll(now);
    games->clear();
    for (const net::Address& game : listing_->games()) games->push_back(net::address_text(game));
}

void LiveOnline::update_view() {
    show_client(view_, connection_->client(), !moves_.saving(), connection_->now());
    show_key();
}

void LiveOnline::show_key() {
    const net::ServerKey& key = connection_->key();
    if (!connection_->offered_key().empty()) {
        view_.stage = OnlineStage::Checking;
        view_.reason.reset();
    }
    view_.check = net::short_check(key.empty() ? connection_->offered_key() : key);
    view_.can_forget_key = view_.stage == OnlineStage::Closed && connection_->refused_key() &&
                           memos_.server_key(connection_->server()) == key;
    if (view_.stage != OnlineStage::Waiting || !view_.invitations.empty()) return;
    for (const net::Address& address : server_ ? server_->addresses() : std::vector{connection_->server()})
        view_.invitations.push_back(net::invitation_text({address, view_.code, key}));
}

}  // namespace sg
