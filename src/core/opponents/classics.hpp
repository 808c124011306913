// The four classic opponents, each with one simple strategy.
#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <vector>

#include "core/duel/strategy.hpp"
#include "core/opponents/opponent.hpp"
#include "core/opponents/parameter.hpp"

namespace sg {

// Counts each throw over a sliding window of recent rounds.
class RecentThrows {
public:
    RecentThrows(std::size_t window, int gestures) : window_(window), counts_(gestures) {}

    void add(Throw thrown);
    std::size_t size() const { return throws_.size(); }
    const std::vector<int>& counts() const { return counts_; }

private:
    std::size_t window_;
    std::deque<Throw> throws_;
    std::vector<int> counts_;
};

// Throws at random, with odds that no strategy beats in the long run. In a balanced set, the odds are equal.
class RandomOpponent final : public Opponent {
public:
    explicit RandomOpponent(const SharedRules& rules) : mix_(equilibrium(*rules)) {}

    Throw choose(Rng& rng) const override { return throw_at(rng.weighted(mix_)); }
    void observe(Exchange /*throws*/) override {}

private:
    std::vector<int> mix_;
};

// Cycles backwards through the gestures: rock, scissors, paper, rock, and so on.
class CycleOpponent final : public Opponent {
public:
    explicit CycleOpponent(const SharedRules& rules) : size_(rules->size()) {}

    Throw choose(Rng& /*rng*/) const override { return throw_at(next_); }
    void observe(Exchange /*throws*/) override { next_ = (next_ + size_ - 1) % size_; }

private:
    int size_;
    int next_ = 0;
};

// Counters the player's commonest recent throw.
class LearningOpponent final : public Opponent {
public:
    static constexpr std::array parameters{Parameter{"mimic_window", 1, 30, 1, 10, false}};

    LearningOpponent(const SharedRules& rules, int window) : rules_(rules), recent_(window, rules->size()) {}

    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override { recent_.add(throws.player); }

private:
    SharedRules rules_;
    RecentThrows recent_;
};

// Picks one of the player's recent throws at random, and plays a throw that beats it.
class FrequencyOpponent final : public Opponent {
public:
    static constexpr std::array parameters{Parameter{"frequency_window", 5, 100, 5, 20, false}};

    FrequencyOpponent(const SharedRules& rules, int window)
        : rules_(rules), opening_(rules), recent_(window, rules->size()) {
        for (const Throw each : rules->throws()) stalest_first_.push_back(each);
    }

    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override;
    // It raises the stake when its throw beats the one that the player has left unplayed for longest.
    bool raises_on(Throw chosen, int right_calls) const override;
    std::optional<Taunt> taunt(Throw chosen) const override;

private:
    static constexpr std::size_t warm_up_rounds = 5;

    SharedRules rules_;
    RandomOpponent opening_;
    RecentThrows recent_;
    std::vector<Throw> stalest_first_;
};

}  // namespace sg
