// What the player last entered in each text field, kept across launches.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace sg {

class SaveQueue;

enum class Memo : std::uint8_t { LeftName, RightName, OnlineName, Address, RoomCode };

class Memos {
public:
    explicit Memos(SaveQueue& saves);

    const std::string& operator[](Memo memo) const { return texts_[static_cast<int>(memo)]; }
    void set(Memo memo, const std::string& text);

private:
    static constexpr std::array keys{"left_name", "right_name", "online_name", "address", "room_code"};

    SaveQueue& saves_;
    std::array<std::string, keys.size()> texts_;
};

}  // namespace sg
