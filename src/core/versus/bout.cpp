#include "core/versus/bout.hpp"

#include <algorithm>

namespace sg {
namespace {

bool same_name(std::string_view one, std::string_view other) {
    const auto folded = [](char letter) {
        return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    };
    return std::ranges::equal(one, other, {}, folded, folded);
}

}  // namespace

std::string distinct_name(const std::string& wanted, std::span<const std::string> taken) {
    std::string name = wanted;
    const auto is_same = [&name](const std::string& other) { return same_name(name, other); };
    for (int number = 2; std::ranges::any_of(taken, is_same); ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

RoundStake Bout::stake_of(std::size_t round) const {
    return stakes.empty() ? RoundStake{} : stakes[round % stakes.size()];
}

int Bout::points_of(std::size_t round) const {
    const Exchange throws = rounds[round];
    if (throws.outcome() == Outcome::Draw) return 0;
    return stake_of(round).points_for(throws.outcome() == Outcome::Win ? throws.player : throws.machine);
}

Score Bout::score_before(std::size_t round) const {
    Score before;
    for (std::size_t at = 0; at < round; ++at) before.add(rounds[at].outcome(), points_of(at));
    return before;
}

std::optional<Throw> Bout::spent_in(std::size_t round, int seat) const {
    if (stakes.empty() || round == 0 || !stake_of(round - 1).spends()) return std::nullopt;
    const Exchange last = seen_from(seat, rounds[round - 1]);
    return last.outcome() == Outcome::Win ? std::optional(last.player) : std::nullopt;
}

bool Bout::at_half_time() const {
    const auto reached = [this](std::size_t round) {
        const Score then = score_before(round);
        return round >= half_time_rounds || std::max(then.player, then.machine) >= half_time_points;
    };
    return !stakes.empty() && reached(rounds.size()) && !reached(rounds.size() - 1);
}

}  // namespace sg
