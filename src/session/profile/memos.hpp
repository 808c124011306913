// What the player last entered in each text field, kept across launches.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace sg {

class SaveQueue;

enum class Memo : std::uint8_t { LeftName, RightName, OnlineName, Address, RoomCode, Servers };

class Memos {
public:
    static constexpr std::size_t most_servers = 5;

    explicit Memos(SaveQueue& saves);

    const std::string& operator[](Memo memo) const { return texts_[static_cast<int>(memo)]; }
    void set(Memo memo, const std::string& text);

    // Returns the address in use, then the servers that the player last joined, newest first.
    std::vector<std::string> servers() const;
    void remember_server(const std::string& address);
    void forget_servers();

private:
    static constexpr std::array keys{"left_name", "right_name", "online_name",
                                     "address",   "room_code",  "servers"};

    SaveQueue& saves_;
    std::array<std::string, keys.size()> texts_;
};

}  // namespace sg
