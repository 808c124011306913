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
    constexpr std::array tie_order{Throw::Rock, Throw::Scissors, Throw::Paper};
    const auto uses = [&](Throw thrown) { return recent_.counts()[index_of(thrown)]; };
    return counter_to(*std::ranges::max_element(tie_order, {}, uses));
}

Throw FrequencyOpponent::choose(Rng& rng) const {
    if (recent_.size() < warm_up_rounds) return uniform_throw(rng);
    return counter_to(all_throws[rng.weighted(recent_.counts())]);
}

}  // namespace sg
