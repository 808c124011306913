// The achievements that this player has earned. MovePipeline saves them together with the moves that earn
// them.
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
    // Adds achievements that have been saved. Ignores those that the player already has.
    void add(const Earned& earned, Timestamp at) {
        for (const std::string_view id : earned)
            if (earned_.emplace(id, at).second) new_.push_back(id);
    }
    // Returns the achievements earned since the last call, so that the player can be told.
    Earned take_new() { return std::exchange(new_, {}); }

private:
    std::map<std::string, Timestamp, std::less<>> earned_;
    Earned new_;
};

}  // namespace sg
