// The achievements that this player has, saved as they are earned.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "core/achievements.hpp"
#include "session/clock.hpp"

namespace sg {

class SaveQueue;

class Achievements {
public:
    Achievements(Clock clock, SaveQueue& saves);

    std::optional<Timestamp> earned_at(std::string_view id) const;
    // Scenes call it as they reveal a move, so that the news never runs ahead of the hands.
    void award(const Earned& earned);
    Earned take_new() { return std::exchange(new_, {}); }

private:
    Clock clock_;
    SaveQueue& saves_;
    std::map<std::string, Timestamp, std::less<>> earned_;
    Earned new_;
};

}  // namespace sg
