#include "session/couch/live_couch.hpp"

namespace sg {

void LiveCouch::sit_down(const SharedRules& rules, Format format, const std::array<Entrant, 2>& seats) {
    bout_ = {rules, format, seats};
    match_ += 1;
    earlier_rounds_.clear();
    race_ = {};
    hide_secret();
}

void LiveCouch::rematch() {
    earlier_rounds_.insert(earlier_rounds_.end(), bout_.rounds.begin(), bout_.rounds.end());
    bout_ = {bout_.rules, bout_.format, bout_.seats};
    match_ += 1;
}

Verdict LiveCouch::verdict() const {
    std::vector<Exchange> rounds = earlier_rounds_;
    rounds.insert(rounds.end(), bout_.rounds.begin(), bout_.rounds.end());
    return verdict_on(bout_.rules, rounds);
}

void LiveCouch::next_race() {
    race_.opener = 1 - race_.opener;
    hide_secret();
}

void LiveCouch::hide_secret() {
    constexpr Range range{1, 100};
    // Every guess rules out at least one number, so these attempts cannot run out.
    vault_ = {.terms = {.range = range, .attempts = range.size()}, .secret = rng_.within(range)};
    race_.vault = view_of(vault_);
}

std::optional<Refusal> LiveCouch::guess(std::string_view typed) {
    if (race_.vault.over()) return std::nullopt;
    const std::variant<int, Refusal> checked = check_guess(race_.vault, typed);
    if (const auto* refusal = std::get_if<Refusal>(&checked)) return *refusal;
    vault_.moves.push_back({VaultMove::Kind::Guess, std::get<int>(checked)});
    race_.vault = view_of(vault_);
    if (race_.vault.over()) race_.wins[race_.turn()] += 1;
    return std::nullopt;
}

}  // namespace sg
