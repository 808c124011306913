#include "core/versus/bout.hpp"

namespace sg {

Score score_after(std::span<const Exchange> rounds) {
    Score score;
    for (const Exchange throws : rounds) score.add(throws.outcome());
    return score;
}

Score Bout::score() const {
    return score_after(rounds);
}

std::optional<int> Bout::winner() const {
    if (forfeited) return 1 - *forfeited;
    const std::optional<Side> side = winner_at(format, score());
    if (!side) return std::nullopt;
    return side == Side::Player ? 0 : 1;
}

Exchange seen_from(int seat, Exchange throws) {
    return seat == 0 ? throws : Exchange{throws.machine, throws.player, reversed(throws.result)};
}

}  // namespace sg
