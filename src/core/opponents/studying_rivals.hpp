// The ladder's rivals that study the player's habits: one to beat them, and one to copy them.
#pragma once

#include <array>
#include <vector>

#include "core/opponents/classics.hpp"

namespace sg {

// Remembers what the player threw after each gesture last time, and counters that.
class HoundOpponent final : public Opponent {
public:
    explicit HoundOpponent(const SharedRules& rules)
        : rules_(rules), opening_(rules), trails_(rules->size()) {}

    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override;
    bool is_sure(int /*right_calls*/) const override { return trail().times >= times_to_raise; }
    std::optional<Taunt> taunt(Throw chosen) const override;

private:
    static constexpr int times_to_raise = 3;

    // The throw that followed one gesture, and how many times running it did.
    struct Trail {
        Throw next = Throw::Rock;
        int times = 0;
    };
    Trail trail() const { return last_ ? trails_[index_of(*last_)] : Trail{}; }

    SharedRules rules_;
    RandomOpponent opening_;
    std::vector<Trail> trails_;
    std::optional<Throw> last_;
};

// Plays as the player does. After a win, a loss or a draw of its own, it changes its throw in the way that
// the player does after theirs.
class DoubleOpponent final : public Opponent {
public:
    explicit DoubleOpponent(const SharedRules& rules);

    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override;
    std::optional<Taunt> taunt(Throw chosen) const override;

private:
    // It overacts the player's commonest step, because a real habit is too weak to beat in one match.
    static constexpr int overact_percent = 75;

    // True if the player's commonest step is the same change after every outcome. It then looks like Loop.
    bool loops() const;

    int size_;
    RandomOpponent opening_;
    // For each outcome, how often the player then moved each number of places along the list of gestures.
    std::array<std::vector<int>, all_outcomes.size()> steps_;
    std::optional<Exchange> last_;
};

}  // namespace sg
