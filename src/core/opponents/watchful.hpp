// Wraps a rival so that no fixed cycle of throws beats it.
#pragma once

#include <algorithm>
#include <vector>

#include "core/opponents/classics.hpp"

namespace sg {

// Plays as `Rival` does, until the player's last throws repeat a short cycle. Then it names the throw that
// the cycle gives next, and beats it.
template <class Rival>
class Watchful final : public Opponent {
public:
    explicit Watchful(const SharedRules& rules) : rules_(rules), rival_(rules) {}

    Throw choose(Rng& rng) const override { return due_ ? counter_in(*rules_, *due_) : rival_.choose(rng); }
    bool is_sure(int right_calls) const override { return rival_.is_sure(right_calls); }
    std::optional<Taunt> taunt(Throw chosen) const override {
        return due_ ? Taunt{"routine", *due_} : rival_.taunt(chosen);
    }

    void observe(Exchange throws) override {
        rival_.observe(throws);
        newest_first_.insert(newest_first_.begin(), throws.player);
        if (std::ssize(newest_first_) > std::ptrdiff_t{2} * longest_cycle) newest_first_.pop_back();
        due_.reset();
        // Longest first, because a long cycle can hold a short one.
        for (int length = longest_cycle; length > 0 && !due_; --length)
            if (repeats(length)) due_ = newest_first_[length - 1];
    }

private:
    static constexpr int longest_cycle = 6;
    // Fewer throws than this repeat too often by chance.
    static constexpr int least_throws = 6;

    bool repeats(int length) const {
        const int needed = std::max(least_throws, 2 * length);
        const auto first = newest_first_.begin();
        return std::ssize(newest_first_) >= needed && std::equal(first + length, first + needed, first);
    }

    SharedRules rules_;
    Rival rival_;
    std::vector<Throw> newest_first_;
    std::optional<Throw> due_;
};

}  // namespace sg
