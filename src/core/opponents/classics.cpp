#include "core/opponents/classics.hpp"

#include <algorithm>

namespace sg {

void RecentThrows::add(Throw thrown) {
    throws_.push_back(thrown);
    counts_[index_of(thrown)] += 1;
    if (throws_.size() <= window_) return;
    counts_[index_of(throws_.front())] -= 1;
    throws_.pop_front();
}

Throw LearningOpponent::choose(Rng& /*rng*/) const {
    // Find the commonest throw. In a tie, prefer the first gesture of the set, and otherwise the latest in
    // the list.
    const std::vector<int>& counts = recent_.counts();
    int commonest = 0;
    for (int index = rules_->size() - 1; index > 0; --index)
        if (counts[index] > counts[commonest]) commonest = index;
    return best_counter(*rules_, throw_at(commonest), counts);
}

Throw FrequencyOpponent::choose(Rng& rng) const {
    if (recent_.size() < warm_up_rounds) return opening_.choose(rng);
    return best_counter(*rules_, throw_at(rng.weighted(recent_.counts())), recent_.counts());
}

void FrequencyOpponent::observe(Exchange throws) {
    recent_.add(throws.player);
    std::erase(stalest_first_, throws.player);
    stalest_first_.push_back(throws.player);
}

bool FrequencyOpponent::raises_on(Throw chosen, int /*right_calls*/) const {
    return recent_.size() >= warm_up_rounds && rules_->beats(chosen, stalest_first_.front());
}

// On a raise, it names the throw that it is betting on. Its throws alone are too random to beat reliably.
std::optional<Taunt> FrequencyOpponent::taunt(Throw chosen) const {
    if (recent_.size() < warm_up_rounds) return std::nullopt;
    return Taunt{raises_on(chosen, 0) ? "tally_sure" : "tally_overdue", stalest_first_.front()};
}

}  // namespace sg
