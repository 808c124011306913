// The opponent that reads people and programs with one model, and can say what it read.
#pragma once

#include "core/opponents/opponent.hpp"
#include "core/oracle/explanation.hpp"
#include "core/oracle/guard.hpp"
#include "core/oracle/people/people_reader.hpp"
#include "core/oracle/vote.hpp"

namespace sg {

class Oracle final : public Opponent {
public:
    // The weights must outlive it.
    explicit Oracle(const prediction::PeopleWeights& weights = prediction::shipped_people_weights());

    Throw choose(Rng& rng) const override;
    void observe(Exchange throws) override;
    std::optional<Reading> explain(Throw chosen) const override;

    // The model's odds of the player's next throw, whether or not the guard lets it use them.
    const prediction::Odds& odds() const { return odds_; }
    // The chance that `choose` counters this throw.
    float chance_of_expecting(Throw thrown) const;
    // What the fitted weights multiply, for the tool that fits them.
    const prediction::Terms& terms() const { return people_.terms(); }

private:
    void look();
    // Whether the model would bet on this throw: the best, or as good as.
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
