// The only file that uses Boost.Beast's streams. It is slow to compile, so it stays out of the unity build.
#include "net/transport/websocket.hpp"

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <map>

#include "net/transport/address_reuse.hpp"
#include "net/transport/certificate.hpp"
#include "net/transport/channel.hpp"
#include "net/transport/site.hpp"

namespace sg::net {

// Beast finds these two by their names.
void beast_close_socket(Channel& channel) {
    channel.close();
}

// The closing frames have already marked the end, so TLS needs no goodbye of its own.
template <class Handler>
void async_teardown(boost::beast::role_type /*role*/, Channel& channel, Handler&& handler) {
    channel.close();
    boost::asio::post(channel.get_executor(), [then = std::forward<Handler>(handler)]() mutable {
        then(boost::system::error_code());
    });
}

namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Error = boost::system::error_code;
using Kind = TransportEvent::Kind;

constexpr Millis sweep_interval{100};
// When a name has several addresses, how long each but the last may take to answer.
constexpr Millis time_per_address = std::chrono::seconds(2);
// When every handshake slot is taken, one that is this old makes way for a new caller.
constexpr Millis least_time_to_shake_hands = std::chrono::seconds(1);
// Keeps a flood from holding up the caller.
constexpr int handlers_a_poll = 256;

struct Connection {
    enum class Stage : std::uint8_t { Opening, Open, Closing, Closed };

    Connection(Peer id, Channel::Socket socket, asio::ssl::context* tls, Millis now)
        : peer(id), stream(std::move(socket), tls), since(now) {
        stream.binary(true);
        stream.auto_fragment(false);
        stream.read_message_max(longest_message);
    }

    Channel& channel() { return stream.next_layer(); }

    Peer peer;
    boost::beast::websocket::stream<Channel, false> stream;
    Stage stage = Stage::Opening;
    Millis since;  // when the stage began
    boost::beast::flat_buffer incoming;
    std::deque<Bytes> outgoing;  // the first is being written
    std::size_t outgoing_bytes = 0;

    Origin origin;
    std::optional<Address> dialled;
    std::future<std::vector<std::string>> lookup;
    std::vector<std::string> untried;  // the dialled name's addresses
};

using Shared = std::shared_ptr<Connection>;
using Stage = Connection::Stage;
using Request = http::request<http::empty_body>;
using Response = http::response<http::span_body<const char>>;

struct Download {
    Shared connection;
    Millis due;
};

Response response_to(const Request& request, const SiteReply& reply) {
    Response response;
    response.result(reply.status);
    for (const auto& [name, value] : reply.headers) response.set(name, value);
    response.keep_alive(false);
    if (response.result() != http::status::not_modified) response.content_length(reply.body.size());
    if (request.method() != http::verb::head) response.body() = {reply.body.data(), reply.body.size()};
    return response;
}

// Returns the last address in X-Forwarded-For. The proxy wrote that one; the caller may have made up the
// rest.
std::optional<Origin> forwarded_origin(const Request& request) {
    std::string last;
    for (auto [field, end] = request.equal_range("X-Forwarded-For"); field != end; ++field)
        last = std::string(field->value());
    return origin_of(last.substr(last.find_last_of(", \t") + 1));
}

asio::ssl::context server_context(const Credentials& credentials) {
    asio::ssl::context context(asio::ssl::context::tlsv13_server);
    Error error;
    context.use_certificate_chain(asio::buffer(credentials.certificates), error);
    if (error) throw std::runtime_error("the certificate is not in PEM form");
    context.use_private_key(asio::buffer(credentials.private_key), asio::ssl::context::pem, error);
    if (error || SSL_CTX_check_private_key(context.native_handle()) != 1)
        throw std::runtime_error("the private key is not the certificate's, in PEM form");
    SSL_CTX_set_num_tickets(context.native_handle(), 0);  // no client resumes a session
    return context;
}

class WebSockets final : public Transport {
public:
    explicit WebSockets(Resolver resolver) : resolver_(std::move(resolver)) {}
    ~WebSockets() override {
        for (const auto& [peer, connection] : connections_) connection->channel().close();
    }

    void listen(const ListenSetup& setup) {
        if (setup.credentials)
            server_tls_ = server_context(*setup.credentials);
        else if (!is_loopback(setup.at.host))
            throw std::runtime_error("without TLS, only a loopback address is allowed");
        handshakes_per_origin_ = setup.handshakes_per_origin;
        site_ = setup.site;
        try {
            const asio::ip::tcp::endpoint at(asio::ip::make_address(setup.at.host), setup.at.port);
            acceptor_.open(at.protocol());
            acceptor_.set_option(asio::socket_base::reuse_address(listener_reuses_address()));
            if (at.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(false));
            acceptor_.bind(at);
            acceptor_.listen();
        } catch (const boost::system::system_error& error) {
            throw std::runtime_error(error.code().message());
        }
        accept();
    }

    Peer dial(const Address& to) override {
        if (!client_tls_) {
            client_tls_.emplace(asio::ssl::context::tlsv13_client);
            require_valid_certificates(client_tls_->native_handle());
        }
        const Shared connection = add(Channel::Socket(io_), &*client_tls_);
        connection->dialled = to;
        connection->lookup = look_up(to.host, resolver_);
        follow_dial(connection);
        return connection->peer;
    }

    std::vector<TransportEvent> poll(Millis now, Millis wait) override {
        now_ = now;
        if (now - swept_at_ >= sweep_interval) sweep();
        if (events_.empty() && wait > Millis(0)) io_.run_one_for(wait);
        flush();
        return std::exchange(events_, {});
    }

    void send(Peer peer, Bytes bytes) override {
        const Shared connection = find(peer);
        if (!connection || connection->stage != Stage::Open) return;
        connection->outgoing_bytes += bytes.size();
        connection->outgoing.push_back(std::move(bytes));
        if (connection->outgoing_bytes > most_unsent_bytes)
            end(connection, Kind::Lost);
        else if (connection->outgoing.size() == 1)
            write(connection);
    }

    void flush() override {
        for (int handled = 0; handled < handlers_a_poll;) {
            if (io_.poll_one() == 0) return;
            handled += 1;
        }
    }

    void hang_up(Peer peer) override {
        const Shared connection = find(peer);
        forget_events_of(peer);
        if (!connection || connection->stage == Stage::Closing) return;
        if (connection->stage == Stage::Opening) {
            close(connection);
            return;
        }
        connection->stage = Stage::Closing;
        connection->since = now_;
        unsettled_[peer] = connection;
        if (connection->outgoing.empty()) write(connection);
    }

    void drop(Peer peer) override {
        forget_events_of(peer);
        if (const Shared connection = find(peer)) close(connection);
    }

    bool has_connections() const override { return !connections_.empty(); }
    std::uint16_t port() const override {
        return acceptor_.is_open() ? acceptor_.local_endpoint().port() : 0;
    }

private:
    Shared find(Peer peer) const {
        const auto found = connections_.find(peer);
        return found == connections_.end() ? nullptr : found->second;
    }

    Shared add(Channel::Socket socket, asio::ssl::context* tls) {
        auto connection = std::make_shared<Connection>(++last_peer_, std::move(socket), tls, now_);
        connections_[last_peer_] = unsettled_[last_peer_] = connection;
        return connection;
    }

    void forget_events_of(Peer peer) {
        std::erase_if(events_, [peer](const TransportEvent& event) { return event.peer == peer; });
    }

    void close(const Shared& connection) {
        connection->stage = Stage::Closed;
        connection->channel().close();
        connections_.erase(connection->peer);
        downloads_.erase(connection->peer);
        unsettled_.erase(connection->peer);
    }

    // Closes the connection, and reports it if the caller knows of it.
    void end(const Shared& connection, Kind kind) {
        if (connection->stage == Stage::Open || (connection->stage == Stage::Opening && connection->dialled))
            events_.push_back({kind, connection->peer});
        close(connection);
    }

    // Returns a handler that ends the connection on an error, and otherwise calls `next`.
    template <class Next>
    auto then(const Shared& connection, Next next) {
        return [this, connection, next](Error error, auto... /*size*/) {
            if (error)
                end(connection, Kind::Lost);
            else if (connection->stage != Stage::Closed)
                next(connection);
        };
    }

    void accept() {
        if (accepting_ || !acceptor_.is_open()) return;
        while (unsettled_.size() >= most_handshakes) {
            const Shared oldest = unsettled_.begin()->second;
            if (now_ - oldest->since < least_time_to_shake_hands) return;  // the next sweep tries again
            close(oldest);
        }
        accepting_ = true;
        acceptor_.async_accept([this](Error error, Channel::Socket socket) {
            accepting_ = false;
            if (error) return;  // such as too many open files; the next sweep tries again
            admit(std::move(socket));
            accept();
        });
    }

    void admit(Channel::Socket socket) {
        Error error;
        std::string ip = socket.remote_endpoint(error).address().to_string();
        if (error) return;
        socket.set_option(asio::ip::tcp::no_delay(true), error);
        const Shared connection = add(std::move(socket), server_tls_ ? &*server_tls_ : nullptr);
        connection->origin = origin_of(ip.substr(0, ip.find('%'))).value_or(ip);
        connection->channel().allow(most_bytes_at_once);
        if (!server_tls_) {
            read_request(connection);
            return;
        }
        limit_handshakes_from(connection->origin);
        connection->channel().tls()->async_handshake(
            asio::ssl::stream_base::server, then(connection, [this](const Shared& it) { read_request(it); }));
    }

    // Closes the oldest and not the newest, so that stale attempts cannot keep a returning player out.
    void limit_handshakes_from(const Origin& origin) {
        std::vector<Shared> from_there;
        for (const auto& [peer, connection] : unsettled_)
            if (connection->origin == origin) from_there.push_back(connection);
        if (std::ssize(from_there) > handshakes_per_origin_) close(from_there.front());
    }

    void read_request(const Shared& connection) {
        const auto parser = std::make_shared<http::request_parser<http::empty_body>>();
        parser->header_limit(longest_request);
        http::async_read(connection->channel(), connection->incoming, *parser,
                         then(connection, [this, parser](const Shared& it) { answer(it, parser->get()); }));
    }

    void answer(const Shared& connection, const Request& request) {
        if (!server_tls_) connection->origin = forwarded_origin(request).value_or(connection->origin);
        connection->incoming.clear();
        if (site_ && !boost::beast::websocket::is_upgrade(request))
            send_file(connection, request);
        else
            connection->stream.async_accept(request,
                                            then(connection, [this](const Shared& it) { open(it); }));
    }

    // Downloads are counted apart from handshakes, so that they cannot keep a player out.
    void send_file(const Shared& connection, const Request& request) {
        const auto from_there = std::ranges::count_if(downloads_, [&](const auto& each) {
            return each.second.connection->origin == connection->origin;
        });
        SiteReply reply{503, {{"Retry-After", "5"}}};
        if (downloads_.size() < most_downloads && from_there < downloads_per_origin) {
            reply =
                site_->answer({request.method_string(), request.target(),
                               request[http::field::accept_encoding], request[http::field::if_none_match]});
            const std::chrono::seconds needed(reply.body.size() / slowest_bytes_a_second);
            downloads_[connection->peer] = {connection, now_ + time_to_shake_hands + needed};
            unsettled_.erase(connection->peer);
        }
        const auto response = std::make_shared<Response>(response_to(request, reply));
        http::async_write(connection->channel(), *response,
                          then(connection, [this, response](const Shared& it) { close(it); }));
    }

    void follow_dial(const Shared& connection) {
        if (connection->lookup.valid()) {
            if (connection->lookup.wait_for(Millis(0)) != std::future_status::ready) return;
            connection->untried = connection->lookup.get();
            connect(connection, Kind::UnknownHost);
        } else if (!connection->untried.empty() && now_ - connection->since >= time_per_address) {
            connection->channel().close();  // its handler goes on to the next address
        }
    }

    // Tries the next address, or reports `failure` if none is left.
    void connect(const Shared& connection, Kind failure) {
        if (connection->untried.empty()) {
            end(connection, failure);
            return;
        }
        Error unreadable;
        const asio::ip::tcp::endpoint to(asio::ip::make_address(connection->untried.front(), unreadable),
                                         connection->dialled->port);
        connection->untried.erase(connection->untried.begin());
        connection->since = now_;
        connection->channel().close();
        connection->channel().socket().async_connect(to, [this, connection](Error error) {
            if (connection->stage == Stage::Closed) return;
            if (error)
                connect(connection, error == asio::error::connection_refused ? Kind::Refused : Kind::Lost);
            else
                shake_hands(connection);
        });
    }

    void shake_hands(const Shared& connection) {
        connection->untried.clear();
        Error ignored;
        connection->channel().socket().set_option(asio::ip::tcp::no_delay(true), ignored);
        Channel::Tls& tls = *connection->channel().tls();
        const std::string& host = connection->dialled->host;
        if (SSL_set1_host(tls.native_handle(), host.c_str()) != 1 ||
            (!parse_ip(host) && SSL_set_tlsext_host_name(tls.native_handle(), host.c_str()) != 1)) {
            end(connection, Kind::UnknownHost);
            return;
        }
        tls.async_handshake(asio::ssl::stream_base::client, [this, connection, &tls](Error error) {
            if (error)
                end(connection, handshake_failure_of(tls.native_handle()));
            else
                connection->stream.async_handshake(text_with_port(*connection->dialled), "/",
                                                   then(connection, [this](const Shared& it) { open(it); }));
        });
    }

    void open(const Shared& connection) {
        connection->stage = Stage::Open;
        unsettled_.erase(connection->peer);
        TransportEvent connected{
            .kind = Kind::Connected, .peer = connection->peer, .origin = connection->origin};
        if (connection->dialled) connected.key = server_key_of(connection->channel().tls()->native_handle());
        events_.push_back(std::move(connected));
        read(connection);
    }

    void read(const Shared& connection) {
        connection->stream.async_read(
            connection->incoming, then(connection, [this](const Shared& it) {
                if (it->stage == Stage::Open)
                    events_.push_back(
                        {Kind::Data, it->peer, boost::beast::buffers_to_string(it->incoming.data())});
                it->incoming.clear();
                it->incoming.shrink_to_fit();
                read(it);
            }));
    }

    void write(const Shared& connection) {
        if (connection->outgoing.empty()) {
            if (connection->stage == Stage::Closing)
                connection->stream.async_close(boost::beast::websocket::close_code::normal,
                                               [this, connection](Error /*error*/) { close(connection); });
            return;
        }
        connection->stream.async_write(asio::buffer(connection->outgoing.front()),
                                       then(connection, [this](const Shared& it) {
                                           it->outgoing_bytes -= it->outgoing.front().size();
                                           it->outgoing.pop_front();
                                           write(it);
                                       }));
    }

    void sweep() {
        const auto earned = (now_ - std::exchange(swept_at_, now_)).count() * bytes_a_second / 1000;
        for (const auto& [peer, connection] : connections_)
            if (const std::optional<std::ptrdiff_t> left = connection->channel().allowance())
                connection->channel().allow(std::min<std::ptrdiff_t>(*left + earned, most_bytes_at_once));
        for (const auto& [peer, connection] : std::map(unsettled_)) {
            if (connection->dialled && connection->stage == Stage::Opening)
                follow_dial(connection);
            else if (now_ - connection->since >= time_to_shake_hands)
                close(connection);
        }
        for (const auto& [peer, download] : std::map(downloads_))
            if (now_ >= download.due) close(download.connection);
        accept();
    }

    asio::io_context io_{1};
    // Without this, the context would stop for good whenever it had nothing to wait for.
    asio::executor_work_guard<Channel::executor_type> work_{io_.get_executor()};
    asio::basic_socket_acceptor<asio::ip::tcp, Channel::executor_type> acceptor_{io_};
    std::optional<asio::ssl::context> server_tls_;
    std::optional<asio::ssl::context> client_tls_;
    Resolver resolver_;
    std::shared_ptr<const Site> site_;
    int handshakes_per_origin_ = 0;
    bool accepting_ = false;
    std::map<Peer, Shared> connections_;
    std::map<Peer, Shared> unsettled_;  // those that are opening or closing, oldest first
    std::map<Peer, Download> downloads_;
    std::vector<TransportEvent> events_;
    Peer last_peer_ = 0;
    Millis now_{};
    Millis swept_at_{};
};

}  // namespace

std::unique_ptr<Transport> WebSocketNetwork::dialler() {
    return std::make_unique<WebSockets>(resolver_);
}

std::unique_ptr<Transport> WebSocketNetwork::listen(const ListenSetup& setup) {
    auto transport = std::make_unique<WebSockets>(resolver_);
    transport->listen(setup);
    return transport;
}

std::shared_ptr<Network> system_network() {
    return std::make_shared<WebSocketNetwork>();
}

}  // namespace sg::net
