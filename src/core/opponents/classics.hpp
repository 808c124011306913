// The four classic opponents, each with one plain idea.
#pragma once

#include <array>
#include <cstddef>
#include <deque>

#include "core/opponents/opponent.hpp"

namespace sg {

// How often each throw came in the last so many.
class RecentThrows {
public:
    explicit RecentThrows(std::size_t window) : window_(window) {}

    void add(Throw thrown);
    std::size_t size() const { return throws_.size(); }
    const std::array<int, 3>& counts() const { return counts_; }

private:
    std::size_t window_;
    std::deque<Throw> throws_;
    std::array<int, 3> counts_{};
};

class RandomOpponent final : public Opponent {
public:
    Throw choose(Rng& rng) const override { return uniform_throw(rng); }
    void observe(Exchange /*throws*/) override {}
};

// Rock, scissors, paper, and round again.
class CycleOpponent final : public Opponent {
public:
    Throw choose(Rng& /*rng*/) const override { return next_; }
    void observe(Exchange /*throws*/) override { next_ = shifted(next_, -1); }

private:
    Throw next_ = Throw::Rock;
};

// Counters the player's commonest recent throw.
class LearningOpponent final : public Opponent {
public:
    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override { recent_.add(throws.player); }

private:
    RecentThrows recent_{10};
};

// Plays each counter as often as the player has lately thrown its victim.
class FrequencyOpponent final : public Opponent {
public:
    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override { recent_.add(throws.player); }

private:
    static constexpr std::size_t warm_up_rounds = 5;
    RecentThrows recent_{20};
};

}  // namespace sg
