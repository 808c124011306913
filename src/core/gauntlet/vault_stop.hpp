// Rules of a vault stop: which guesses are allowed, and which attempts earn which loot.
#pragma once

#include "core/gauntlet/run_view.hpp"
#include "core/vault/rules.hpp"

namespace sg::gauntlet {

// A guess that the riddle has already ruled out.
struct BreaksRiddle {
    int number = 0;
};

// The number to play, or why the guess is refused. A refused guess costs no attempt.
std::variant<int, Refusal, BreaksRiddle> check_vault_guess(const RunView& view, std::string_view typed);
// The numbers that both the answers and the riddle allow, in order. The secret is always one of them.
std::vector<int> possible_secrets(const RunView& view);
// The last attempt, counted from 1, that still earns at least this rarity. 0 if none does.
int last_attempt_for(Rarity rarity, int attempts_allowed);

}  // namespace sg::gauntlet
