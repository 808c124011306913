#include "core/opponents/studying_rivals.hpp"

#include <algorithm>

namespace sg {

Throw HoundOpponent::choose(Rng& rng) const {
    return trail().times == 0 ? opening_.choose(rng) : counter_in(*rules_, trail().next);
}

void HoundOpponent::observe(Exchange throws) {
    if (last_) {
        Trail& followed = trails_[index_of(*last_)];
        followed = {throws.player, followed.next == throws.player ? followed.times + 1 : 1};
    }
    last_ = throws.player;
}

std::optional<Taunt> HoundOpponent::taunt(Throw /*chosen*/) const {
    if (!last_ || trail().times == 0) return std::nullopt;
    if (trail().times == 1) return Taunt{"hound_sniff", *last_};
    return Taunt{is_sure(0) ? "hound_sure" : "hound_scent", *last_};
}

DoubleOpponent::DoubleOpponent(const SharedRules& rules) : size_(rules->size()), opening_(rules) {
    steps_.fill(std::vector<int>(size_));
}

Throw DoubleOpponent::choose(Rng& rng) const {
    if (!last_) return opening_.choose(rng);
    const int from = index_of(last_->machine);
    const std::vector<int>& counts = steps_[index_of(reversed(last_->outcome()))];
    const auto commonest = std::ranges::max_element(counts);
    if (*commonest == 0) return opening_.choose(rng);
    const int step =
        rng.percent(overact_percent) ? static_cast<int>(commonest - counts.begin()) : rng.weighted(counts);
    return throw_at((from + step) % size_);
}

void DoubleOpponent::observe(Exchange throws) {
    if (last_) {
        const int step = (index_of(throws.player) - index_of(last_->player) + size_) % size_;
        steps_[index_of(last_->outcome())][step] += 1;
    }
    last_ = throws;
}

bool DoubleOpponent::loops() const {
    const auto commonest = [](const std::vector<int>& counts) {
        return std::ranges::max_element(counts) - counts.begin();
    };
    const auto step = commonest(steps_.front());
    return step != 0 &&
           std::ranges::all_of(steps_, [&](const auto& counts) { return commonest(counts) == step; });
}

std::optional<Taunt> DoubleOpponent::taunt(Throw /*chosen*/) const {
    if (!last_) return std::nullopt;
    if (loops()) return Taunt{"double_loop", last_->machine};
    constexpr std::array ids{"double_won", "double_lost", "double_drew"};
    return Taunt{ids[index_of(reversed(last_->outcome()))], last_->machine};
}

}  // namespace sg
