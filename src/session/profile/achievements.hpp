// The awards that this player has. MovePath saves them, with the moves that earn them.
#pragma once

#include <map>
#include <utility>

#include "core/achievements.hpp"
#include "store/profile/profile_tables.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

class Achievements {
public:
    explicit Achievements(SaveQueue& saves) {
        saves.read(load_achievements, [this](const auto& saved) { earned_ = saved; });
    }

    std::optional<Timestamp> earned_at(std::string_view id) const {
        const auto found = earned_.find(id);
        return found == earned_.end() ? std::nullopt : std::optional(found->second);
    }
    // Takes in awards that have been saved. Those already held are ignored.
    void add(const Earned& earned, Timestamp at) {
        for (const std::string_view id : earned)
            if (earned_.emplace(id, at).second) new_.push_back(id);
    }
    // The awards that the player has not been told of.
    Earned take_new() { return std::exchange(new_, {}); }

private:
    std::map<std::string, Timestamp, std::less<>> earned_;
    Earned new_;
};

}  // namespace sg
