// A skill's stats. They are always computed from base values and modifiers, never edited.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace sg::gauntlet {

enum class Stat : std::uint8_t { Damage, Cooldown, Crit, TrueDamage };

inline constexpr std::array all_stats{Stat::Damage, Stat::Cooldown, Stat::Crit, Stat::TrueDamage};
// Stats are clamped to this value.
inline constexpr int highest_stat = 1'000'000'000;

constexpr std::string_view id_of(Stat stat) {
    return std::array{"damage", "cooldown", "crit", "true_damage"}[static_cast<int>(stat)];
}

struct Stats {
    int damage = 0;
    int cooldown = 0;  // in rounds; 1 means ready every round
    int crit = 0;      // damage multiplier, in hundredths
    int true_damage = 0;

    int& operator[](Stat stat) { return this->*member(stat); }
    int operator[](Stat stat) const { return this->*member(stat); }
    bool operator==(const Stats&) const = default;

private:
    static int Stats::* member(Stat stat) {
        return std::array{&Stats::damage, &Stats::cooldown, &Stats::crit,
                          &Stats::true_damage}[static_cast<int>(stat)];
    }
};

struct Modifier {
    Stat stat = Stat::Damage;
    int flat = 0;  // in the stat's own unit
    int rate = 0;  // in percent, at least -100
};

// Returns (base + sum of flats) * product of (1 + rate), computed exactly and rounded down once.
Stats derive(const Stats& base, std::span<const Modifier> modifiers);

}  // namespace sg::gauntlet
