// Plain TCP on loopback: a socket that sends any bytes, and a relay that records all that it passes on.
#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <list>
#include <string>
#include <system_error>

namespace sg {

inline sockaddr_in loopback_at(std::uint16_t port, std::uint32_t last_byte = 1) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(0x7F000000U | last_byte)}};
}

class LoopbackSocket {
public:
    explicit LoopbackSocket(int descriptor) : descriptor_(descriptor) {}
    // Connects from 127.0.0.`from` to 127.0.0.1.
    LoopbackSocket(std::uint16_t port, std::uint32_t from)
        : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        const sockaddr_in own = loopback_at(0, from);
        const sockaddr_in server = loopback_at(port);
        if (bind(descriptor_, reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0 ||
            connect(descriptor_, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0)
            throw std::system_error(errno, std::generic_category(), "connect");
    }
    LoopbackSocket(const LoopbackSocket&) = delete;
    ~LoopbackSocket() { close(descriptor_); }

    int descriptor() const { return descriptor_; }
    void write(std::string_view bytes) const { send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL); }
    // Returns what has arrived, without waiting.
    std::string read() {
        std::array<char, 16384> buffer{};
        const ssize_t size = recv(descriptor_, buffer.data(), buffer.size(), MSG_DONTWAIT);
        ended_ = ended_ || size == 0 || (size < 0 && errno != EAGAIN);
        return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
    }
    bool ended() const { return ended_; }
    // Discards what has arrived, and returns whether the other end has closed.
    bool closed() {
        while (!read().empty()) continue;
        return ended_;
    }

private:
    int descriptor_;
    bool ended_ = false;
};

class RecordingRelay {
public:
    explicit RecordingRelay(std::uint16_t server_port) : server_port_(server_port) {
        socklen_t size = sizeof own_;
        auto* own = reinterpret_cast<sockaddr*>(&own_);
        if (bind(listener_.descriptor(), own, size) != 0 || listen(listener_.descriptor(), 8) != 0 ||
            getsockname(listener_.descriptor(), own, &size) != 0)
            throw std::system_error(errno, std::generic_category(), "the relay's socket");
    }

    std::string address() const { return "127.0.0.1:" + std::to_string(ntohs(own_.sin_port)); }

    void poll() {
        if (const int caller = accept(listener_.descriptor(), nullptr, nullptr); caller >= 0)
            calls_.emplace_back(caller, server_port_);
        for (Call& call : calls_) {
            pass(call.caller, call.server);
            pass(call.server, call.caller);
        }
        calls_.remove_if([](const Call& call) { return call.caller.ended() || call.server.ended(); });
    }

    std::string recording;

private:
    struct Call {
        Call(int accepted, std::uint16_t port) : caller(accepted), server(port, 1) {}
        LoopbackSocket caller;
        LoopbackSocket server;
    };

    void pass(LoopbackSocket& from, const LoopbackSocket& to) {
        const std::string bytes = from.read();
        recording += bytes;
        to.write(bytes);
    }

    std::uint16_t server_port_;
    sockaddr_in own_ = loopback_at(0);
    LoopbackSocket listener_{socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
    std::list<Call> calls_;
};

}  // namespace sg
