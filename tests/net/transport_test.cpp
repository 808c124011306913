// The real transport on loopback: certificates, the proxy's clear text, and its limits. Time is made up.
#include <gmock/gmock.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <thread>

#include "net/transport/certificate.hpp"
#include "net/transport/listing.hpp"
#include "net/transport/site.hpp"
#include "net/transport/websocket.hpp"
#include "support/loopback_socket.hpp"
#include "support/scratch_folder.hpp"

namespace sg::net {
namespace {

using namespace std::chrono_literals;
using EventKind = TransportEvent::Kind;

// Returns a certificate for a name. It signs itself, so a test trusts it by making it the system's authority.
Credentials certificate_for(const std::string& name, long seconds_left) {
    Credentials made{make_private_key()};
    const std::unique_ptr<BIO, decltype(&BIO_free)> text(BIO_new(BIO_s_mem()), BIO_free);
    BIO_puts(text.get(), made.private_key.c_str());
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
        PEM_read_bio_PrivateKey(text.get(), nullptr, nullptr, nullptr), EVP_PKEY_free);
    const std::unique_ptr<X509, decltype(&X509_free)> certificate(X509_new(), X509_free);
    X509_NAME* subject = X509_get_subject_name(certificate.get());
    X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_ASC,
                               reinterpret_cast<const unsigned char*>(name.c_str()), -1, -1, 0);
    X509_set_issuer_name(certificate.get(), subject);
    X509_gmtime_adj(X509_getm_notBefore(certificate.get()), -7200);
    X509_gmtime_adj(X509_getm_notAfter(certificate.get()), seconds_left);
    X509_set_pubkey(certificate.get(), key.get());
    X509_sign(certificate.get(), key.get(), EVP_sha256());
    PEM_write_bio_X509(text.get(), certificate.get());
    made.certificates.resize(BIO_ctrl_pending(text.get()));
    BIO_read(text.get(), made.certificates.data(), static_cast<int>(made.certificates.size()));
    return made;
}

// Returns a WebSocket frame from a client, whose mask changes nothing.
std::string client_frame(int first_byte, const std::string& body) {
    return std::string{static_cast<char>(first_byte), static_cast<char>(0x80 + body.size()), 0, 0, 0, 0} +
           body;
}

struct RealTransport : testing::Test {
    void listen(std::optional<Credentials> credentials, const std::string& ip = "127.0.0.1") {
        server = network.listen({{ip, 0}, std::move(credentials)});
    }

    void poll() {
        for (TransportEvent& event : server->poll(now, {})) at_server.push_back(std::move(event));
        for (TransportEvent& event : client->poll(now, {})) at_client.push_back(std::move(event));
    }
    void until(const std::function<bool()>& done) {
        for (int tries = 0; poll(), !done(); ++tries) {
            if (tries == 20'000) throw std::runtime_error("stuck");
            std::this_thread::sleep_for(1ms);
        }
    }
    void pass(Millis time) {
        now += time;
        for (int polls = 0; polls < 8; ++polls) poll();
    }

    TransportEvent dial(const std::string& host = "127.0.0.1") {
        at_client.clear();
        client->dial({host, server->port()});
        // A name's lookup is checked as time passes.
        until([&] {
            if (!parse_ip(host) && !server->has_connections()) now += 100ms;
            return !at_client.empty();
        });
        return at_client.front();
    }

    // Opens a WebSocket in the clear, as a proxy would.
    LoopbackSocket& upgrade(const std::string& headers = "") {
        LoopbackSocket& socket = sockets.emplace_back(server->port(), 1);
        socket.write(
            "GET / HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n" +
            headers + "\r\n");
        at_server.clear();
        until([&] { return !at_server.empty() || socket.closed(); });
        return socket;
    }

    WebSocketNetwork network{[](const std::string& host) {
        return host == "nowhere.example" ? std::vector<std::string>()
                                         : std::vector<std::string>{"127.0.0.2", "127.0.0.1"};
    }};
    Credentials own = self_made_credentials(make_private_key());
    std::unique_ptr<Transport> server;
    std::unique_ptr<Transport> client = network.dialler();
    std::vector<TransportEvent> at_server;
    std::vector<TransportEvent> at_client;
    std::list<LoopbackSocket> sockets;
    Millis now{};
};

TEST_F(RealTransport, CarriesTheLargestMessageAndDeliversTheLastBeforeHangingUp) {
    listen(own);
    const TransportEvent connected = dial();
    EXPECT_EQ(connected.key, own.key);
    client->send(connected.peer, Bytes(longest_message, 'x'));
    until([&] { return at_server.size() == 2; });
    EXPECT_EQ(at_server[0].origin, "127.0.0.1");
    EXPECT_EQ(at_server[1].bytes, Bytes(longest_message, 'x'));
    for (const char* bytes : {"one", "two"}) server->send(at_server[0].peer, bytes);
    server->hang_up(at_server[0].peer);
    until([&] { return !server->has_connections() && !client->has_connections(); });
    ASSERT_EQ(at_client.size(), 4U);
    EXPECT_EQ(at_client[2].bytes, "two");
    EXPECT_EQ(at_client[3].kind, EventKind::Lost);
    EXPECT_EQ(at_server.size(), 2U);
}

TEST_F(RealTransport, WorksOverIpv6) {
    try {
        listen(own, "::1");
    } catch (const std::runtime_error& error) {
        GTEST_SKIP() << "no IPv6 loopback: " << error.what();
    }
    EXPECT_EQ(dial("::1").key, own.key);
}

TEST_F(RealTransport, AKeyKeepsItsFingerprintAndAnotherHasAnother) {
    EXPECT_EQ(self_made_credentials(own.private_key).key, own.key);
    EXPECT_NE(self_made_credentials(make_private_key()).key, own.key);
    EXPECT_THROW(self_made_credentials("junk"), std::runtime_error);
    // Anyone can copy a certificate, but it is no use without its key.
    EXPECT_THROW(listen(Credentials{make_private_key(), own.certificates}), std::runtime_error);
}

TEST_F(RealTransport, ACertificateForANameIsVerifiedWithNoFallback) {
    const Credentials good = certificate_for("den.example", 3600);
    const Credentials expired = certificate_for("old.example", -3600);
    const ScratchFolder folder;
    folder.write("authorities.pem", good.certificates + expired.certificates);
    setenv("SSL_CERT_FILE", (folder / "authorities.pem").c_str(), 1);
    listen(good);
    EXPECT_EQ(dial("other.example").kind, EventKind::CertificateMisnamed);
    EXPECT_EQ(dial("127.0.0.1").kind, EventKind::CertificateMisnamed);
    listen(expired);
    EXPECT_EQ(dial("old.example").kind, EventKind::CertificateExpired);
    listen(certificate_for("den.example", 3600));
    EXPECT_EQ(dial("den.example").kind, EventKind::CertificateUntrusted);
    EXPECT_THAT(at_server, testing::IsEmpty());
    listen(good);
    EXPECT_EQ(dial("den.example").key, verified_name);
    unsetenv("SSL_CERT_FILE");
}

TEST_F(RealTransport, AnUnknownNameAndAClosedPortAreToldApart) {
    listen(own);
    EXPECT_EQ(dial("nowhere.example").kind, EventKind::UnknownHost);
    EXPECT_EQ(dial("127.0.0.2").kind, EventKind::Refused);
}

TEST_F(RealTransport, JunkClearTextAndOlderTlsAreClosedAtOnce) {
    listen(own);
    const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context(SSL_CTX_new(TLS_client_method()),
                                                                    SSL_CTX_free);
    const std::unique_ptr<SSL, decltype(&SSL_free)> older(SSL_new(context.get()), SSL_free);
    SSL_set_max_proto_version(older.get(), TLS1_2_VERSION);
    SSL_set_bio(older.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    SSL_connect(older.get());
    std::string hello(BIO_ctrl_pending(SSL_get_wbio(older.get())), '\0');
    ASSERT_GT(BIO_read(SSL_get_wbio(older.get()), hello.data(), static_cast<int>(hello.size())), 50);
    for (const std::string& bytes : {hello, std::string(64, '\xFF'), std::string("GET / HTTP/1.1\r\n\r\n")}) {
        LoopbackSocket socket(server->port(), 1);
        socket.write(bytes);
        until([&] { return socket.closed(); });
    }
    EXPECT_THAT(at_server, testing::IsEmpty());
}

TEST_F(RealTransport, AHandshakeHasFiveSecondsHoweverItTrickles) {
    listen(std::nullopt);
    LoopbackSocket slow(server->port(), 1);
    until([&] { return server->has_connections(); });
    for (const char* letter : {"G", "E", "T", " "}) {
        slow.write(letter);
        pass(1200ms);
    }
    EXPECT_FALSE(slow.closed());
    pass(200ms);
    until([&] { return slow.closed(); });
}

TEST_F(RealTransport, UnfinishedHandshakesAreBoundedAndCannotKeepAPlayerOut) {
    listen(own);
    const auto still_open = [&] { return std::ranges::count(sockets, false, &LoopbackSocket::closed); };
    for (int count = 0; count < 20; ++count) sockets.emplace_back(server->port(), 2);
    until([&] { return still_open() == 16; });
    EXPECT_TRUE(sockets.front().closed());
    for (std::uint32_t count = 0; count < 260; ++count) sockets.emplace_back(server->port(), 3 + count / 10);
    pass(0s);
    EXPECT_EQ(still_open(), 276) << "the last 20 wait to be accepted";
    pass(1s);
    EXPECT_EQ(dial().kind, EventKind::Connected);
    EXPECT_LE(still_open(), most_handshakes);
}

TEST_F(RealTransport, ClearTextIsForLoopbackAloneAndCountsByTheForwardedAddress) {
    EXPECT_THAT([&] { listen(std::nullopt, "192.0.2.1"); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("only a loopback address")));
    listen(std::nullopt);
    const auto origin_with = [&](const std::string& headers) {
        upgrade(headers);
        return at_server.at(0).origin;
    };
    EXPECT_EQ(origin_with(""), "127.0.0.1");
    EXPECT_EQ(origin_with("X-Forwarded-For: junk\r\n"), "127.0.0.1");
    EXPECT_EQ(origin_with("X-Forwarded-For: 192.0.2.1\r\nx-forwarded-for: 192.0.2.2, 192.0.2.3\r\n"),
              "192.0.2.3");
    EXPECT_EQ(origin_with("X-Forwarded-For: 2001:db8:1:2:3:4:5:6\r\n"), "2001:db8:1:2::");
    EXPECT_TRUE(upgrade("Cookie: " + std::string(longest_request, 'x') + "\r\n").closed());
}

TEST_F(RealTransport, AnOversizedMessageEndsTheConnection) {
    listen(own);
    client->send(dial().peer, Bytes(longest_message + 1, 'x'));
    until([&] { return at_server.size() == 2; });
    EXPECT_EQ(at_server[1].kind, EventKind::Lost);
}

TEST_F(RealTransport, FramesThatCarryNoMessageCountAgainstTheBytesAllowed) {
    listen(std::nullopt);
    const LoopbackSocket& socket = upgrade();
    const std::string unasked_pong = client_frame(0x8A, std::string(122, 'x'));
    const auto send_kilobytes = [&](int kilobytes) {
        for (int frames = 0; frames < 8 * kilobytes; ++frames) {
            socket.write(unasked_pong);
            poll();
        }
        socket.write(client_frame(0x82, "done"));
        until([&, before = at_server.size()] {
            return at_server.size() > before || !server->has_connections();
        });
        return at_server.back().kind;
    };
    EXPECT_EQ(send_kilobytes(127), EventKind::Data);
    pass(2s);
    EXPECT_EQ(send_kilobytes(8), EventKind::Data);
    EXPECT_EQ(send_kilobytes(2), EventKind::Lost);
}

TEST_F(RealTransport, APeerThatDoesNotReadOrDoesNotCloseIsDropped) {
    listen(std::nullopt);
    upgrade();
    until([&] {
        server->send(at_server[0].peer, Bytes(longest_rules, 'x'));
        return at_server.size() == 2;
    });
    EXPECT_EQ(at_server[1].kind, EventKind::Lost);
    upgrade();
    server->hang_up(at_server[0].peer);
    pass(4900ms);
    EXPECT_TRUE(server->has_connections());
    pass(100ms);
    EXPECT_FALSE(server->has_connections());
}

struct RealSite : RealTransport {
    RealSite() {
        folder.write("index.html", "page");
        folder.write("index.html.gz", "squeezed");
        folder.write("game.wasm", std::string(100 * kilobyte, 'w'));
        // Too much for the system's buffers, so it is never sent to a caller that does not read.
        folder.write("large", std::string(16 * megabyte, 'x'));
        server = network.listen({.at = {"127.0.0.1", 0}, .site = std::make_shared<Site>(folder.path())});
    }

    LoopbackSocket& ask(const std::string& request, const std::string& headers = "") {
        LoopbackSocket& socket = sockets.emplace_back(server->port(), 1);
        socket.write(request + " HTTP/1.1\r\nHost: here\r\n" + headers + "\r\n");
        return socket;
    }
    std::string fetch(const std::string& request, const std::string& headers = "") {
        LoopbackSocket& socket = ask(request, headers);
        std::string reply;
        until([&] {
            reply += socket.read();
            return socket.ended();
        });
        return reply;
    }

    ScratchFolder folder;
};

TEST_F(RealSite, FilesAndRoomsShareOnePort) {
    using testing::AllOf, testing::EndsWith, testing::HasSubstr, testing::StartsWith;
    EXPECT_THAT(fetch("GET /game.wasm"),
                AllOf(StartsWith("HTTP/1.1 200 OK"), HasSubstr("Content-Type: application/wasm\r\n"),
                      EndsWith("\r\n\r\n" + folder.read("game.wasm"))));
    EXPECT_THAT(fetch("GET /", "Accept-Encoding: gzip\r\n"),
                AllOf(HasSubstr("Content-Encoding: gzip\r\n"), EndsWith("squeezed")));
    EXPECT_THAT(fetch("HEAD /"), AllOf(HasSubstr("Content-Length: 4\r\n"), EndsWith("\r\n\r\n")));
    EXPECT_THAT(fetch("GET /../index.html"), StartsWith("HTTP/1.1 404"));
    EXPECT_FALSE(server->has_connections());
    EXPECT_THAT(at_server, testing::IsEmpty());
    upgrade();
    EXPECT_EQ(at_server.at(0).kind, EventKind::Connected);
}

TEST_F(RealSite, StalledDownloadsAreBoundedAndCannotKeepAPlayerOut) {
    const std::string greedy = "X-Forwarded-For: 192.0.2.1\r\n";
    for (int count = 0; count < downloads_per_origin; ++count) {
        LoopbackSocket& socket = ask("GET /large", greedy);
        until([&] { return !socket.read().empty(); });
    }
    EXPECT_THAT(fetch("GET /", greedy), testing::StartsWith("HTTP/1.1 503"));
    EXPECT_THAT(fetch("GET /"), testing::EndsWith("page"));
    upgrade(greedy);
    server->drop(at_server.at(0).peer);
    pass(1028s);
    EXPECT_TRUE(server->has_connections());
    pass(1s);
    EXPECT_FALSE(server->has_connections());
}

TEST(LocalListing, ListsAGameOnceForEachAddressUntilItFallsSilent) {
    Listing listing({"127.0.0.1", 0});
    const Address destination{"127.0.0.1", listing.port()};
    const std::vector<Address> game{{"127.0.0.2", 4000}, {"127.0.0.3", 4000}};
    for (int time = 0; time < 2; ++time) announce(game, destination);
    listing.poll(0s);
    EXPECT_TRUE(listing.games() == game);
    announce({game[1]}, destination);
    listing.poll(3s);
    listing.poll(4s);
    EXPECT_TRUE(listing.games() == std::vector{game[1]});
    for (std::uint16_t port = 0; port < 20; ++port) announce({{"127.0.0.2", port}}, destination);
    listing.poll(5s);
    EXPECT_EQ(listing.games().size(), most_listed);
    EXPECT_EQ(listing.games().at(1).port, 1);
}

TEST(LocalListing, AnAnnouncementHoldsOnlyAPortAndJunkIsNotListed) {
    LoopbackSocket ear(socket(AF_INET, SOCK_DGRAM, 0));
    sockaddr_in at = loopback_at(0);
    socklen_t size = sizeof at;
    ASSERT_EQ(bind(ear.descriptor(), reinterpret_cast<sockaddr*>(&at), size), 0);
    getsockname(ear.descriptor(), reinterpret_cast<sockaddr*>(&at), &size);
    announce({{"127.0.0.1", 0x4142}}, {"127.0.0.1", ntohs(at.sin_port)});
    EXPECT_EQ(ear.read(), "second-guessAB");

    Listing listing({"127.0.0.1", 0});
    at = loopback_at(listing.port());
    ASSERT_EQ(connect(ear.descriptor(), reinterpret_cast<sockaddr*>(&at), size), 0);
    for (const std::string& junk : {std::string(), std::string("second-guessA"), std::string(2000, 'x')})
        ear.write(junk);
    listing.poll(0s);
    EXPECT_TRUE(listing.games().empty());
}

}  // namespace
}  // namespace sg::net
