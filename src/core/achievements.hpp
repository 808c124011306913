// The achievements of each mode, and the conditions that earn them.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"
#include "core/gauntlet/run_view.hpp"
#include "core/opponents/reading.hpp"
#include "core/vault/heist.hpp"
#include "core/vault/hunt/hunt.hpp"
#include "core/vault/view.hpp"

namespace sg {

// Listed in the order that a new player should try them. The ids are used in saves and as text ids.
inline constexpr auto achievement_ids = std::to_array<std::string_view>(
    {"first_match", "beat_cycle",  "beat_learning", "beat_frequency", "streak",   "beat_peacock",
     "beat_hound",  "beat_double", "read",          "bait",           "guard",    "beat_oracle",
     "new_rules",   "crack",       "three_stars",   "liar",           "daily",    "sound_alarm",
     "sound_echo",  "sound_toll",  "sound_runner",  "building",       "heist",    "safe_keeper",
     "habit",       "special",     "crit",          "boss",           "prophecy", "gauntlet"});

using Earned = std::vector<std::string_view>;

// Each returns the achievements that the latest move of a duel, a Vault game or a Gauntlet run earns. A game
// marked `custom` earns none. `match` is the state after `round`.
Earned earned_by(const Round& round, const Match& match, const std::optional<Reading>& reading,
                 const RuleSet& rules);
Earned earned_by(const VaultView& vault);
Earned earned_by(HuntScore hunt);
Earned earned_by(const gauntlet::RunView& run);
// Returns the achievements that the player's best stars in the heist earn.
Earned earned_by(const Heist& heist, const HeistStars& stars);
// Returns what a Vault game earns by itself and, if it is a win in the heist, by the stars that include it.
Earned earned_by(const VaultView& vault, const Heist& heist, const HeistStars& stars);

}  // namespace sg
