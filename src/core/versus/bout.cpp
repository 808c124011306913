#include "core/versus/bout.hpp"

#include <algorithm>

namespace sg {

Score score_after(std::span<const Exchange> rounds) {
    const auto count = [&](Outcome outcome) {
        return static_cast<int>(std::ranges::count(rounds, outcome, &Exchange::result));
    };
    return {count(Outcome::Win), count(Outcome::Loss)};
}

Score Bout::score() const {
    return score_after(rounds);
}

std::optional<int> Bout::winner() const {
    if (forfeited) return 1 - *forfeited;
    const std::optional<Side> side = Match{.format = format, .score = score()}.winner();
    if (!side) return std::nullopt;
    return side == Side::Player ? 0 : 1;
}

Exchange seen_from(int seat, Exchange throws) {
    return seat == 0 ? throws : Exchange{throws.machine, throws.player, reversed(throws.result)};
}

}  // namespace sg
