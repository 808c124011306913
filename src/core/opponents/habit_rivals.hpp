// The ladder's rivals that follow a rule, which the player can find and beat.
#pragma once

#include <cstdint>

#include "core/opponents/classics.hpp"

namespace sg {

// Throws what the player threw last.
class CopycatOpponent final : public Opponent {
public:
    explicit CopycatOpponent(const SharedRules& rules) : opening_(rules) {}

    Throw choose(Rng& rng) const override { return last_ ? *last_ : opening_.choose(rng); }
    void observe(Exchange throws) override { last_ = throws.player; }

private:
    RandomOpponent opening_;
    std::optional<Throw> last_;
};

// Repeats one throw until it has lost with it twice, then picks another at random.
class SluggerOpponent final : public Opponent {
public:
    explicit SluggerOpponent(const SharedRules& rules) : size_(rules->size()) {}

    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override;
    std::optional<Taunt> taunt(Throw chosen) const override;

private:
    static constexpr int losses_to_switch = 2;

    int size_;
    Throw punch_ = Throw::Rock;
    int losses_ = 0;
    bool just_lost_ = false;
};

// Throws what would have beaten the player's last throw. After two losses in a row it swings back: for one
// raised round it throws the player's last throw, which beats the answer that had been working.
class BoomerangOpponent final : public Opponent {
public:
    explicit BoomerangOpponent(const SharedRules& rules) : rules_(rules), opening_(rules) {}

    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override;
    bool is_sure(int /*right_calls*/) const override { return swings_back(); }
    std::optional<Taunt> taunt(Throw chosen) const override;

private:
    bool swings_back() const { return losses_in_a_row_ == 2; }

    SharedRules rules_;
    RandomOpponent opening_;
    std::optional<Throw> last_;
    int losses_in_a_row_ = 0;
};

// Borrows the plans of Copycat, Slugger and Boomerang in turn, and drops each after three losses. It
// raises when it turns, and names the plan. In the classic rules, each plan beats the answer to the plan
// before it.
class TurncoatOpponent final : public Opponent {
public:
    explicit TurncoatOpponent(const SharedRules& rules) : rules_(rules), opening_(rules) {}

    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override;
    bool is_sure(int /*right_calls*/) const override { return just_turned(); }
    std::optional<Taunt> taunt(Throw chosen) const override;

private:
    static constexpr int losses_a_plan = 3;

    bool just_turned() const;

    SharedRules rules_;
    RandomOpponent opening_;
    std::optional<Exchange> last_;
    int losses_ = 0;
};

// Throws at random, but announces a throw first. A bluff names the throw whose counter it is about to beat,
// and always has the word "honestly" in it.
class PeacockOpponent final : public Opponent {
public:
    explicit PeacockOpponent(const SharedRules& rules) : rules_(rules), throws_(rules) {}

    Throw choose(Rng& rng) const override { return throws_.choose(rng); }
    void observe(Exchange throws) override;
    bool is_sure(int /*right_calls*/) const override {
        return rounds_ % rounds_a_raise == rounds_a_raise - 1;
    }
    std::optional<Taunt> taunt(Throw chosen) const override;

private:
    static constexpr int rounds_a_raise = 5;
    static constexpr std::uint32_t plain_bluff_percent = 45;
    static constexpr std::uint32_t raised_bluff_percent = 80;

    SharedRules rules_;
    RandomOpponent throws_;
    int rounds_ = 0;
    // A hash of all rounds so far. It picks the taunt, which must be the same however often it is asked for.
    std::uint32_t whim_ = 99;
};

}  // namespace sg
