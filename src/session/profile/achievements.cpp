#include "session/profile/achievements.hpp"

#include "store/profile/achievement_table.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

Achievements::Achievements(Clock clock, SaveQueue& saves) : clock_(std::move(clock)), saves_(saves) {
    saves_.read(load_achievements, [this](const auto& saved) { earned_ = saved; });
}

std::optional<Timestamp> Achievements::earned_at(std::string_view id) const {
    const auto found = earned_.find(id);
    return found == earned_.end() ? std::nullopt : std::optional(found->second);
}

void Achievements::award(const Earned& earned) {
    for (const std::string_view id : earned) {
        const Timestamp now = clock_();
        if (!earned_.emplace(id, now).second) continue;
        saves_.write([id, now](Database& db) { save_achievement(db, std::string(id), now); },
                     [this, id] { new_.push_back(id); });
    }
}

}  // namespace sg
