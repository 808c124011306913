// The awards that this player has. MovePath saves them, with the moves that earn them.
#pragma once

#include <map>
#include <utility>

#include "core/achievements.hpp"

namespace sg {

class SaveQueue;

class Achievements {
public:
    explicit Achievements(SaveQueue& saves);

    std::optional<Timestamp> earned_at(std::string_view id) const;
    // Takes in awards that have been saved. Those already held are ignored.
    void add(const Earned& earned, Timestamp at);
    // The awards that the player has not been told of.
    Earned take_new() { return std::exchange(new_, {}); }

private:
    std::map<std::string, Timestamp, std::less<>> earned_;
    Earned new_;
};

}  // namespace sg
