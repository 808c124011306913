// The Oracle: an opponent that predicts both people and bots, and can explain its prediction.
#pragma once

#include "core/opponents/opponent.hpp"
#include "core/oracle/explanation.hpp"
#include "core/oracle/guard.hpp"
#include "core/oracle/people/people_reader.hpp"
#include "core/oracle/vote.hpp"

namespace sg {

class Oracle final : public Opponent {
public:
    // `weights` must outlive the Oracle.
    explicit Oracle(const prediction::PeopleWeights& weights = prediction::shipped_people_weights(),
                    prediction::Guard guard = {});

    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override;
    std::optional<Reading> explain(Throw chosen) const override;
    bool is_sure(int right_calls) const override;

    // Returns the model's odds for the player's next throw, even while the guard forces random play.
    const prediction::Odds& odds() const { return odds_; }
    // Returns the chance that `choose` counters this throw.
    float chance_of_expecting(Throw thrown) const;
    // Returns the model's input features, for the tool that fits the weights.
    const prediction::Terms& terms() const { return people_.terms(); }

private:
    void look();
    // True if countering `expected` is the best bet, or nearly the best.
    bool favours(int expected) const;
    std::vector<prediction::Evidence> evidence_for(int expected) const;

    const prediction::PeopleWeights* weights_;
    prediction::ProgramReader programs_;
    prediction::PeopleReader people_;
    prediction::Vote vote_;
    prediction::Guard guard_;
    prediction::Ballots ballots_{};
    prediction::Odds odds_ = prediction::even_odds;
};

}  // namespace sg
