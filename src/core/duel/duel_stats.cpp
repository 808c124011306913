#include "core/duel/duel_stats.hpp"

#include <algorithm>
#include <utility>

namespace sg {

Tally Tally::of(Outcome outcome) {
    Tally one;
    one.add(outcome);
    return one;
}

Tally& Tally::operator+=(const Tally& other) {
    return *this = {wins + other.wins, losses + other.losses, draws + other.draws};
}

int Tally::win_percent() const {
    return rounds() == 0 ? 0 : static_cast<int>((200LL * wins + rounds()) / (2LL * rounds()));
}

void DuelStats::add(const Round& round) {
    by_throw[index_of(round.throws.player)].add(round.outcome());
    if (round.outcome() == Outcome::Win) streak += 1;
    if (round.outcome() == Outcome::Loss) streak = 0;
    best_streak = std::max(best_streak, streak);
    last_played = round.at;
}

Tally DuelStats::total() const {
    Tally sum;
    for (const Tally& tally : by_throw) sum += tally;
    return sum;
}

std::optional<Throw> DuelStats::best_throw() const {
    const std::optional<int> best = best_of(by_throw);
    return best ? std::optional(throw_at(*best)) : std::nullopt;
}

void DuelSplits::add(const std::string& opponent, int difficulty, const Tally& tally) {
    by_opponent[opponent] += tally;
    by_difficulty[band_of(difficulty)] += tally;
}

std::optional<int> best_of(std::span<const Tally> by_throw) {
    const auto merit = [&](int at) { return std::pair{by_throw[at].win_rate(), by_throw[at].rounds()}; };
    std::optional<int> best;
    for (int at = 0; at < std::ssize(by_throw); ++at)
        if (by_throw[at].rounds() >= DuelStats::uses_for_best_throw && (!best || merit(at) > merit(*best)))
            best = at;
    return best;
}

std::vector<float> running_lead(std::span<const Exchange> rounds) {
    std::vector<float> lead{0};
    Tally tally;
    for (const Exchange throws : rounds) {
        tally.add(throws.outcome());
        lead.push_back(static_cast<float>(tally.lead()));
    }
    return lead;
}

}  // namespace sg
