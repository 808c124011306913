// The damage of a hit, and the steps by which the screen pays it out.
#pragma once

#include "core/gauntlet/fight/profile.hpp"

namespace sg::gauntlet {

// Small enough that adding hits together cannot overflow an int.
inline constexpr int highest_hit = 9'999'999;

constexpr int percent_of(int amount, int percent) {
    return static_cast<int>(std::min<std::int64_t>(highest_hit, std::int64_t{amount} * percent / 100));
}

struct PayoutStep {
    Origin origin;
    int total = 0;  // after this step
    bool operator==(const PayoutStep&) const = default;
};

// A running total of damage. It lists its steps only if asked, since most totals are forecasts.
class Payout {
public:
    explicit Payout(std::vector<PayoutStep>* steps) : steps_(steps) {}

    int total() const { return total_; }
    // Adds one skill's hit: its damage, times its crit multiplier if `crit`, less the armour, plus its true
    // damage.
    void add_hit(int skill, const Stats& base, std::span<const ActiveEffect> active, bool crit, int armour);
    void add(Origin origin, int amount) { step(origin, std::min(highest_hit, total_ + amount)); }
    void scale(Origin origin, int percent) { step(origin, percent_of(total_, percent)); }

private:
    void step(Origin origin, int total);

    std::vector<PayoutStep>* steps_;
    int total_ = 0;
};

}  // namespace sg::gauntlet
