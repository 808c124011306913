#include "core/opponents/habit_rivals.hpp"

namespace sg {

Throw SluggerOpponent::choose(Rng& rng) const {
    if (losses_ < losses_to_switch) return punch_;
    return throw_at((index_of(punch_) + 1 + rng.below(size_ - 1)) % size_);
}

void SluggerOpponent::observe(Exchange throws) {
    if (throws.machine != punch_) losses_ = 0;
    punch_ = throws.machine;
    just_lost_ = throws.outcome() == Outcome::Win;
    if (just_lost_) losses_ += 1;
}

std::optional<Taunt> SluggerOpponent::taunt(Throw /*chosen*/) const {
    if (!just_lost_) return std::nullopt;
    return Taunt{losses_ < losses_to_switch ? "slugger_hit" : "slugger_switch", punch_};
}

Throw BoomerangOpponent::choose(Rng& rng) const {
    if (!last_) return opening_.choose(rng);
    return swings_back() ? *last_ : counter_in(*rules_, *last_);
}

void BoomerangOpponent::observe(Exchange throws) {
    last_ = throws.player;
    losses_in_a_row_ = throws.outcome() == Outcome::Win && !swings_back() ? losses_in_a_row_ + 1 : 0;
}

std::optional<Taunt> BoomerangOpponent::taunt(Throw chosen) const {
    if (!swings_back()) return std::nullopt;
    return Taunt{"boomerang_back", chosen};
}

Throw TurncoatOpponent::choose(Rng& rng) const {
    if (!last_) return opening_.choose(rng);
    const std::array plans{last_->player, last_->machine, counter_in(*rules_, last_->player)};
    return plans[losses_ / losses_a_plan % 3];
}

void TurncoatOpponent::observe(Exchange throws) {
    last_ = throws;
    if (throws.outcome() == Outcome::Win) losses_ += 1;
}

bool TurncoatOpponent::just_turned() const {
    return last_ && last_->outcome() == Outcome::Win && losses_ % losses_a_plan == 0;
}

std::optional<Taunt> TurncoatOpponent::taunt(Throw /*chosen*/) const {
    if (!just_turned()) return std::nullopt;
    constexpr std::array ids{"turncoat_copycat", "turncoat_slugger", "turncoat_boomerang"};
    return Taunt{ids[losses_ / losses_a_plan % 3]};
}

void PeacockOpponent::observe(Exchange throws) {
    rounds_ += 1;
    whim_ += static_cast<std::uint32_t>(index_of(throws.player) * RuleSet::most_gestures +
                                        index_of(throws.machine));
    whim_ *= 2654435761U;
    whim_ ^= whim_ >> 15U;
}

std::optional<Taunt> PeacockOpponent::taunt(Throw chosen) const {
    constexpr std::array boasts{"peacock_boast1", "peacock_boast2", "peacock_boast3"};
    constexpr std::array bluffs{"peacock_bluff1", "peacock_bluff2", "peacock_bluff3"};
    const std::uint32_t wording = whim_ / 100 % 3;
    if (whim_ % 100 < (is_sure(0) ? raised_bluff_percent : plain_bluff_percent)) {
        for (const Throw claim : rules_->throws())
            if (claim != chosen && rules_->beats(chosen, counter_in(*rules_, claim)))
                return Taunt{bluffs[wording], claim};
    }
    return Taunt{boasts[wording], chosen};
}

}  // namespace sg
