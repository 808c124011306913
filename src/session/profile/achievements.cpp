#include "session/profile/achievements.hpp"

#include "store/profile/achievement_table.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

Achievements::Achievements(SaveQueue& saves) {
    saves.read(load_achievements, [this](const auto& saved) { earned_ = saved; });
}

std::optional<Timestamp> Achievements::earned_at(std::string_view id) const {
    const auto found = earned_.find(id);
    return found == earned_.end() ? std::nullopt : std::optional(found->second);
}

void Achievements::add(const Earned& earned, Timestamp at) {
    for (const std::string_view id : earned)
        if (earned_.emplace(id, at).second) new_.push_back(id);
}

}  // namespace sg
