// The local listing: a game that hosts announces its port by UDP, and other games list what they hear.
// Nothing is ever sent in reply, and an announcement holds no name, code or key.
#pragma once

#include <memory>
#include <vector>

#include "net/typed_input.hpp"

namespace sg::net {

// Where the game announces and listens unless it is told otherwise.
inline const Address local_broadcast{"255.255.255.255", default_port};

inline constexpr Millis announcement_interval = std::chrono::seconds(1);
inline constexpr Millis time_listed = std::chrono::seconds(4);
inline constexpr std::size_t most_listed = 7;

// Announces a game to `destination`, from each address at which the game can be reached. The listing is only
// a convenience, so failures are ignored.
void announce(const std::vector<Address>& game, const Address& destination);

class Listing {
public:
    // Listens for what is sent to `destination`. If its port cannot be opened, the list stays empty.
    explicit Listing(const Address& destination);
    Listing(const Listing&) = delete;
    ~Listing();

    void poll(Millis now);
    // Returns the games, in the order in which they were first heard.
    std::vector<Address> games() const;
    // Returns the port that it listens on, or 0.
    std::uint16_t port() const;

private:
    struct Socket;
    struct Game {
        Address address;
        Millis heard_at;
    };

    std::unique_ptr<Socket> socket_;
    std::vector<Game> games_;
};

}  // namespace sg::net
