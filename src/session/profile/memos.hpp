// What the player last entered in each text field, kept across launches.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace sg {

class SaveQueue;
namespace net {
struct Address;
}

enum class Memo : std::uint8_t { OnlineName, Address, RoomCode, Servers, ServerKeys };

class Memos {
public:
    static constexpr std::size_t most_servers = 5;
    static constexpr std::size_t most_server_keys = 256;

    explicit Memos(SaveQueue& saves);

    const std::string& operator[](Memo memo) const { return texts_[static_cast<int>(memo)]; }
    void set(Memo memo, const std::string& text);

    // Returns the address in use, then the servers that the player last joined, newest first.
    std::vector<std::string> servers() const;
    void remember_server(const std::string& address);
    // Forgets their keys too.
    void forget_servers();

    // Returns the key that the server had when the player first used it, or nothing.
    std::string server_key(const net::Address& server) const;
    // An empty key forgets the server's. When the list is full, the oldest key is forgotten.
    void set_server_key(const net::Address& server, const std::string& key);

private:
    static constexpr std::array keys{"online_name", "address", "room_code", "servers", "server_keys"};

    SaveQueue& saves_;
    std::array<std::string, keys.size()> texts_;
};

}  // namespace sg
