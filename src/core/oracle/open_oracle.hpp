// The Oracle for rule sets other than classic. There is no data on people for these, so it learns from
// scratch.
#pragma once

#include "core/opponents/opponent.hpp"
#include "core/oracle/cue_counter.hpp"
#include "core/oracle/guard.hpp"

namespace sg {

class OpenOracle final : public Opponent {
public:
    explicit OpenOracle(SharedRules rules, prediction::Guard guard = {});

    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override;
    std::optional<Reading> explain(Throw chosen) const override;
    bool is_sure(int right_calls) const override {
        return right_calls >= prediction::right_calls_to_raise && !guard_.is_up();
    }

    // Returns 1 if `thrown` is the player's likeliest next throw, otherwise 0. Tied throws share the 1
    // equally.
    float chance_of_expecting(Throw thrown) const;
    // Returns weights proportional to the probability of each of the Oracle's own throws.
    const std::vector<int>& mix() const { return guard_.is_up() ? equilibrium_ : bets_; }

private:
    void look();
    double edge_of(Throw mine) const;
    Throw expected_with(Throw chosen) const;
    void give_reason(Reading& reading) const;

    SharedRules rules_;
    prediction::Payoffs payoffs_;
    std::vector<int> equilibrium_;
    std::vector<Exchange> rounds_;  // recent rounds, oldest first
    std::vector<prediction::CueCounter> counters_;
    prediction::Guard guard_;
    std::vector<double> shares_;  // each counter's weight in the blended odds
    std::vector<double> odds_;
    std::vector<int> bets_;
};

}  // namespace sg
