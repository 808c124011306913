// A poor line on loopback: it passes one caller's datagrams to a server and back, late and not all.
#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <deque>
#include <string>
#include <system_error>

#include "core/rng.hpp"

namespace sg {

class UdpRelay {
public:
    using Millis = std::chrono::milliseconds;

    UdpRelay(std::uint16_t server_port, std::uint64_t seed)
        : server_(loopback_at(server_port)), rng_(seed, Stream::SimulatedPlayer) {
        socklen_t size = sizeof own_;
        if (bind(socket_, plain(own_), size) != 0 || getsockname(socket_, plain(own_), &size) != 0)
            throw std::system_error(errno, std::generic_category(), "the relay's socket");
    }
    UdpRelay(const UdpRelay&) = delete;
    ~UdpRelay() { close(socket_); }

    std::string address() const { return "127.0.0.1:" + std::to_string(ntohs(own_.sin_port)); }

    void poll(Millis now) {
        std::array<char, 4096> bytes{};
        while (true) {
            sockaddr_in from{};
            socklen_t size = sizeof from;
            const ssize_t count = recvfrom(socket_, bytes.data(), bytes.size(), 0, plain(from), &size);
            if (count < 0) break;
            const bool outward = from.sin_port != server_.sin_port;
            if (outward) caller_ = from;
            if (rng_.below(100) < loss_percent)
                lost += 1;
            else
                held_.push_back({now + delay, outward ? server_ : caller_, std::string(bytes.data(), count)});
        }
        for (; !held_.empty() && held_.front().due <= now; held_.pop_front()) {
            Datagram& next = held_.front();
            sendto(socket_, next.bytes.data(), next.bytes.size(), 0, plain(next.to), sizeof next.to);
        }
    }

    // Both apply in each direction.
    int loss_percent = 0;
    Millis delay{};
    int lost = 0;

private:
    struct Datagram {
        Millis due;
        sockaddr_in to;
        std::string bytes;
    };

    static sockaddr_in loopback_at(std::uint16_t port) {
        return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    }
    static sockaddr* plain(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

    int socket_ = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    sockaddr_in own_ = loopback_at(0);
    sockaddr_in server_;
    sockaddr_in caller_{};
    Rng rng_;
    std::deque<Datagram> held_;
};

}  // namespace sg
