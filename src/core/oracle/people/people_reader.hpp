// The Oracle's model of human players: a log-linear model over population priors and this player's counts.
#pragma once

#include "core/oracle/people/people_weights.hpp"

namespace sg::prediction {

// Each term's unweighted contribution to the log-odds of the three throws.
using Terms = std::array<Odds, term_count>;

Odds weigh(const Terms& terms, const std::array<float, term_count>& weights);

class PeopleReader {
public:
    // `weights` must outlive the reader.
    explicit PeopleReader(const PeopleWeights& weights);

    const Odds& odds() const { return odds_; }
    const Terms& terms() const { return terms_; }

    void learn(int thrown);
    // Computes the odds for the next round.
    void look(const RecentRounds& rounds, const MixerOdds& mixers);
    // Splits `weight` among the contexts that favour `expected`, and returns each mixer's share of it.
    std::array<float, mixer_count> give_evidence(int expected, float weight,
                                                 std::vector<Evidence>& evidence) const;

private:
    struct View {
        Odds gain{};  // log-odds relative to the population prior; the prior's own are relative to equal odds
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
