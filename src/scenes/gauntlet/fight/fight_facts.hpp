// Questions about the fight on screen, which several of its parts ask.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

// What the enemy gives away about its next throw.
enum class Tell : std::uint8_t { Sign, Prophecy, RuledOut };

constexpr std::string_view id_of(Tell tell) {
    return std::array{"sign", "prophecy", "ruled_out"}[static_cast<int>(tell)];
}
std::optional<Throw> told(const Fight& fight, Tell tell);

// True if a relic, the glove, the tier or the enemy has this rule in force.
bool has_rule(const RunContext& run, Rule rule);
std::span<const Effect> enemy_rules(const RunContext& run);
// Returns the rounds to play before the enemy gains fury each round.
int calm_rounds_left(const RunContext& run);

// Returns the enemy's throws that lose to, draw with and beat `mine`, under this enemy's rules.
std::array<Throw, 3> answers_to(const RunContext& run, Throw mine);
Blow forecast_win(const RunContext& run, Throw mine);
bool a_win_fills(const RunContext& run);
bool has_marks_left(const RunContext& run);
// Returns the form that the blow would bring on, or null if it reaches no mark.
const Form* form_reached(const RunContext& run, const Blow& blow);

}  // namespace sg::gauntlet
