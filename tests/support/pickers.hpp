// Simulated players of Set the safe, and a way to play them against the hunter.
#pragma once

#include "core/vault/hunt/hunter.hpp"

namespace sg {

struct Picker {
    std::string_view name;
    // The player picks at random among the numbers that it likes.
    bool (*likes)(int number, PastHunts past);
    int percent = 100;  // how often it does so; otherwise it picks any number

    int pick(PastHunts past, Rng& rng) const {
        const bool habitual = !past.empty() && rng.percent(percent);
        int number = rng.within(hunt_range);
        while (habitual && !likes(number, past)) number = rng.within(hunt_range);
        return number;
    }
};

inline constexpr std::array pickers{
    Picker{"uniform", [](int, PastHunts) { return true; }},
    Picker{"favourites", [](int n, PastHunts) { return n == 7 || n == 37 || n == 42 || n == 69 || n == 73; }},
    Picker{"sevens", [](int n, PastHunts) { return n % 10 == 7; }},
    Picker{"sevens_half_the_time", [](int n, PastHunts) { return n % 10 == 7; }, 50},
    Picker{"edges", [](int n, PastHunts) { return n <= 10 || n > 90; }},
    Picker{"steps", [](int n, PastHunts past) { return n == (past.back().secret + 12) % 100 + 1; }},
    Picker{"alternates", [](int n, PastHunts past) { return (n > 50) != (past.back().secret > 50); }},
    Picker{"dodges", [](int n, PastHunts past) { return !past.back().plan.covers(n); }},
    Picker{"fresh", [](int n, PastHunts past) { return pick_group(PickHabit::Fresh, n, past) == 1; }}};

// Plays one more round, which starts a new match if the last one is over.
inline const HuntRound& play_hunt(std::vector<HuntRound>& past, const Picker& picker, Rng& rng) {
    const HuntPlan plan = plan_hunt(past, rng);
    const int secret = picker.pick(past, rng);
    const HuntScore score = past.empty() || past.back().score.over() ? HuntScore{} : past.back().score;
    past.push_back({secret, plan, {}, score.after(plan.covers(secret))});
    return past.back();
}

}  // namespace sg
