// The machine's side of Set the safe: it predicts the player's next secret, and plans a search for it.
#pragma once

#include "core/rng.hpp"
#include "core/vault/hunt/hunt_habits.hpp"

namespace sg {

// The hunter learns from this many of the latest rounds, so planning does not slow as the history grows.
inline constexpr int hunter_memory = 100;

// The probability of each secret. Index 0 is the number 1.
using PickOdds = std::array<double, hunt_range.size()>;

// Mixes one prediction for each habit, weighted by how well each has predicted this player.
PickOdds predict_pick(PastHunts past);
// Covers the likeliest numbers, and breaks ties at random. It is given only finished rounds, so it cannot see
// the secret that it will hunt.
HuntPlan plan_hunt(PastHunts past, Rng& rng);

// A bet that the next secret is in one group of a habit.
struct Hunch {
    PickHabit habit = PickHabit::Number;
    int group = 0;

    bool operator==(const Hunch&) const = default;
};

// Returns the hunches that weighed most in the plan made after `past`: at most three, heaviest first. Returns
// none before the first pick.
std::vector<Hunch> hunches_behind(const HuntPlan& plan, PastHunts past);

}  // namespace sg
