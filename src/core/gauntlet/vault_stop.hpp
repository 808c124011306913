// Rules of a vault stop: which guesses are allowed, and which attempts earn which loot.
#pragma once

#include "core/gauntlet/run_view.hpp"
#include "core/vault/rules.hpp"

namespace sg::gauntlet {

// A guess that the riddle has already ruled out.
struct BreaksRiddle {
    int number = 0;
};

// Returns the typed number, or the reason why it is refused. A refused guess costs no attempt.
inline std::variant<int, Refusal, BreaksRiddle> check_vault_guess(const RunView& view,
                                                                  std::string_view typed) {
    const std::variant<int, Refusal> checked = check_guess(view.vault, typed);
    if (const auto* refusal = std::get_if<Refusal>(&checked)) return *refusal;
    const int number = std::get<int>(checked);
    if (!is_true_of(view.riddle, number)) return BreaksRiddle{number};
    return number;
}

// Returns the numbers that both the answers and the riddle allow, in order. The secret is always one of them.
inline std::vector<int> possible_secrets(const RunView& view) {
    std::vector<int> numbers;
    for (int number = view.vault.open.low; number <= view.vault.open.high; ++number)
        if (is_true_of(view.riddle, number)) numbers.push_back(number);
    return numbers;
}

// Returns the last attempt (from 1) that still earns at least this rarity, or 0 if none does.
inline int last_attempt_for(Rarity rarity, int attempts_allowed) {
    int last = attempts_allowed;
    while (last > 0 && loot_for(attempts_allowed - last) < rarity) last -= 1;
    return last;
}

}  // namespace sg::gauntlet
