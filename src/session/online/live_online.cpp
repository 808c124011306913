#include "session/online/live_online.hpp"

#include "net/codec.hpp"
#include "net/connection.hpp"
#include "session/entropy.hpp"
#include "session/online/live_online_view.hpp"

namespace sg {
namespace {

constexpr int ports_to_try = 20;
constexpr net::ServerLimits hosting_limits{.rooms = 16};
constexpr net::Millis close_timeout = std::chrono::seconds(5);
constexpr net::Millis seat_refresh = std::chrono::seconds(5);
// The longest that the server may still hold our seat, counted from when the seat was last saved.
constexpr net::Millis rejoin_window = seat_refresh + net::time_to_notice_drop + net::time_to_rejoin;

std::unique_ptr<net::ServerSocket> listen_near(const OnlineSetup& setup) {
    const std::optional<std::uint32_t> ip = net::parse_ip(setup.host_ip);
    const int last = std::min(setup.host_port + ports_to_try - 1, setup.host_port == 0 ? 0 : 65535);
    for (int port = setup.host_port; ip && port <= last; ++port)
        if (auto server = net::ServerSocket::listen({*ip, static_cast<std::uint16_t>(port)}, hosting_limits))
            return server;
    return nullptr;
}

}  // namespace

struct LiveOnline::ClosingConnection {
    std::unique_ptr<net::ClientConnection> connection;
    std::unique_ptr<net::ServerSocket> server;
    net::Millis until;

    // Polls the connection. Returns false once it has closed or its time is up.
    bool poll(net::Millis now) const {
        if (connection) connection->poll(now);
        if (server) server->poll(now);
        return now < until &&
               ((connection && connection->transport()) || (server && server->transport().has_connections()));
    }
};

LiveOnline::LiveOnline(OnlineSetup setup, const Services& services, RulesFrom rules_from)
    : setup_(std::move(setup)),
      clock_(services.clock),
      saves_(services.saves),
      moves_(services),
      rules_from_(std::move(rules_from)) {
    if (!setup_.ticks) setup_.ticks = net::steady_time;
    if (!setup_.resolver) setup_.resolver = net::system_resolver;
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

void LiveOnline::host_here(const std::string& name, const SharedRules& rules, Format format) {
    begin("");
    closing_.clear();  // a closing server may still hold the port
    server_ = listen_near(setup_);
    if (!server_) {
        fail("cannot_host");
        return;
    }
    const net::Endpoint listening{*net::parse_ip(setup_.host_ip), server_->transport().port()};
    for (const net::Endpoint& each : net::reachable_at(listening))
        view_.own_addresses.push_back(net::address_text(each));
    const std::uint32_t ip = listening.ip == net::every_interface ? net::loopback : listening.ip;
    call(net::address_text({ip, listening.port}), net::host_ticket(name, net::terms_of(*rules, format)));
}

void LiveOnline::open_room(const std::string& address, const std::string& name, const SharedRules& rules,
                           Format format) {
    begin(address);
    seat_id_ = fresh_id();
    call(address, net::host_ticket(name, net::terms_of(*rules, format)));
}

void LiveOnline::join_room(const std::string& address, const std::string& code, const std::string& name) {
    begin(address);
    const std::optional<std::string> clean = net::parse_room_code(code);
    if (!clean) {
        fail("bad_code");
        return;
    }
    seat_id_ = fresh_id();
    call(address, net::guest_ticket(name, *clean));
}

void LiveOnline::rejoin() {
    const std::optional<Dropped> dropped = std::exchange(dropped_, {});
    begin("");
    if (!dropped) {
        fail("seat_gone");
        return;
    }
    // Read the seat again, since another copy of the game may have used it meanwhile.
    const auto load = [id = dropped->seat_id](Database& db) -> std::optional<OnlineSeat> {
        try {
            return load_online_seat(db, id);
        } catch (const std::exception&) {
            return std::nullopt;
        }
    };
    saves_.read(load, [this, attempt = attempt_](const std::optional<OnlineSeat>& seat) {
        if (attempt != attempt_) return;
        const std::optional<net::Ticket> ticket = seat ? net::decode_ticket(seat->ticket) : std::nullopt;
        if (!ticket) {
            fail("seat_gone");
            return;
        }
        seat_id_ = seat->id;
        view_.address = seat->address;
        call(seat->address, *ticket);
    });
}

void LiveOnline::leave() {
    const net::Millis now = setup_.ticks();
    if (connection_) {
        connection_->client().leave();
        connection_->flush();
        give_up_seat();
    }
    if (server_) {
        server_->poll(now);  // sends the forfeit to the guest before the server stops
        server_->stop();
    }
    if (connection_ || server_)
        closing_.push_back({std::move(connection_), std::move(server_), now + close_timeout});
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
    if (!connection_) return;
    if (server_) server_->poll(now);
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

void LiveOnline::call(const std::string& address, net::Ticket ticket) {
    const std::optional<net::Address> parsed = net::parse_address(address);
    if (!parsed) {
        fail("bad_address");
        return;
    }
    if (!net::is_name(ticket.player.name)) {
        fail("bad_name");
        return;
    }
    const auto read_rules = [this](const std::string& source) -> SharedRules {
        try {
            return rules_from_(source);
        } catch (const std::exception&) {
            return nullptr;
        }
    };
    connection_ = std::make_unique<net::ClientConnection>(
        net::RoomClient(std::move(ticket), read_rules, setup_.ticks()), *parsed, setup_.resolver);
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
    if (seat_id_) seat = {*seat_id_, clock_(), view_.address, net::encode_ticket(*ticket)};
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
    // If another copy of the game took over our seat, keep the saved row: that copy now uses it.
    if (!id || connection_->client().closed()->id == net::reason("replaced").id) return;
    saves_.write([row = *id](Database& db) { delete_online_seat(db, row); });
}

void LiveOnline::update_view() {
    show_client(view_, connection_->client(), !moves_.saving(), setup_.ticks());
    const net::Transport* transport = connection_->transport();
    if (transport != nullptr && connection_->client().in_sync())
        view_.ping_ms = static_cast<int>(transport->ping(net::Transport::dialled).count());
}

}  // namespace sg
