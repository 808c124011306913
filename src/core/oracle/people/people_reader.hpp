// The half of the Oracle that knows people: a log-linear model over priors and this player's counts.
#pragma once

#include "core/oracle/people/people_weights.hpp"

namespace sg::prediction {

// What each term adds to the log-odds of the three throws, before its weight.
using Terms = std::array<Odds, term_count>;

Odds weigh(const Terms& terms, const std::array<float, term_count>& weights);

class PeopleReader {
public:
    // The weights must outlive it.
    explicit PeopleReader(const PeopleWeights& weights);

    const Odds& odds() const { return odds_; }
    const Terms& terms() const { return terms_; }

    void learn(int thrown);
    // Works out the coming round's odds.
    void look(const RecentRounds& rounds, const MixerOdds& mixers);
    // Shares `weight` among the contexts that favour `expected`, and returns the mixers' part of it.
    std::array<float, mixer_count> give_evidence(int expected, float weight,
                                                 std::vector<Evidence>& evidence) const;

private:
    struct View {
        Odds gain{};  // log-odds over people's prior, or for the prior itself over even odds
        float long_record = 0;
        float short_record = 0;
    };
    struct Cell {
        Odds slow{};
        Odds fast{};
    };
    struct Watch {
        std::vector<Cell> cells;
        std::optional<Situation> now;
        std::array<View, views_per_context> views;
    };

    static void update_views(Watch& watch, const Odds& prior);

    const PeopleWeights* weights_;
    std::array<Watch, people_contexts.size()> watches_;
    Terms terms_{};
    Odds odds_ = even_odds;
};

}  // namespace sg::prediction
