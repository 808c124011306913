#include "core/stats/duel_stats.hpp"

#include <algorithm>
#include <utility>

namespace sg {

void Tally::add(Outcome outcome) {
    *std::array{&wins, &losses, &draws}[index_of(outcome)] += 1;
}

int Tally::count(Outcome outcome) const {
    return std::array{wins, losses, draws}[index_of(outcome)];
}

double Tally::win_rate() const {
    return rounds() == 0 ? 0.0 : static_cast<double>(wins) / rounds();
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
    for (const Tally& tally : by_throw)
        sum = {sum.wins + tally.wins, sum.losses + tally.losses, sum.draws + tally.draws};
    return sum;
}

std::optional<Throw> DuelStats::best_throw() const {
    const auto merit = [&](Throw thrown) { return std::pair{of(thrown).win_rate(), of(thrown).rounds()}; };
    std::optional<Throw> best;
    for (int index = 0; index < RuleSet::most_gestures; ++index) {
        const Throw thrown = throw_at(index);
        if (of(thrown).rounds() >= uses_for_best_throw && (!best || merit(thrown) > merit(*best)))
            best = thrown;
    }
    return best;
}

std::vector<float> running_lead(std::span<const Exchange> rounds) {
    std::vector<float> lead{0};
    Tally tally;
    for (const Exchange throws : rounds) {
        tally.add(throws.outcome());
        lead.push_back(static_cast<float>(tally.wins - tally.losses));
    }
    return lead;
}

}  // namespace sg
