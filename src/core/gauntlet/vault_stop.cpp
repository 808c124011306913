#include "core/gauntlet/vault_stop.hpp"

namespace sg::gauntlet {

std::variant<int, Refusal, BreaksRiddle> check_vault_guess(const RunView& view, std::string_view typed) {
    const std::variant<int, Refusal> checked = check_guess(view.vault, typed);
    if (const auto* refusal = std::get_if<Refusal>(&checked)) return *refusal;
    const int number = std::get<int>(checked);
    if (!is_true_of(view.riddle, number)) return BreaksRiddle{number};
    return number;
}

std::vector<int> possible_secrets(const RunView& view) {
    std::vector<int> numbers;
    for (int number = view.vault.open.low; number <= view.vault.open.high; ++number)
        if (is_true_of(view.riddle, number)) numbers.push_back(number);
    return numbers;
}

int last_attempt_for(Rarity rarity, int attempts_allowed) {
    int last = attempts_allowed;
    while (last > 0 && loot_for(attempts_allowed - last) < rarity) last -= 1;
    return last;
}

}  // namespace sg::gauntlet
