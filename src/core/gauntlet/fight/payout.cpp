#include "core/gauntlet/fight/payout.hpp"

#include <utility>

namespace sg::gauntlet {

void Payout::add_hit(int skill, const Stats& base, std::span<const ActiveEffect> active, bool crit,
                     int armour) {
    const int before = total_;
    const auto total_with = [before](const Stats& stats, int percent, int blocked) {
        const int force = std::max(0, percent_of(stats.damage, percent) - blocked);
        return std::min(highest_hit, before + force + std::min(highest_hit, stats.true_damage));
    };
    if (steps_ != nullptr) {
        step({Origin::Kind::Skill, skill}, total_with(stats_under(base, {}), 100, 0));
        for (std::size_t count = 1; count <= active.size(); ++count)
            step(active[count - 1].origin, total_with(stats_under(base, active.first(count)), 100, 0));
    }
    const Stats stats = stats_under(base, active);
    const int percent = crit ? stats.crit : 100;
    step({Origin::Kind::Crit}, total_with(stats, percent, 0));
    step({Origin::Kind::Armour}, total_with(stats, percent, armour));
}

void Payout::step(Origin origin, int total) {
    if (std::exchange(total_, total) == total || steps_ == nullptr) return;
    // Two effects of one source make one step.
    if (!steps_->empty() && steps_->back().origin == origin) steps_->pop_back();
    steps_->push_back({origin, total});
}

}  // namespace sg::gauntlet
