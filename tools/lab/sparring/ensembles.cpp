// Bots that weigh several models or strategies against each other.
#include <algorithm>
#include <cmath>

#include "lab/sparring/sparrer.hpp"

namespace sg::lab::sparring {
namespace {

// Adds a table's probabilities to the vote. A table with more observations gets more weight.
void add_vote(ThrowCounts& votes, const ThrowCounts& counts, int rotation = 0) {
    const double seen = counts[0] + counts[1] + counts[2];
    for (int thrown = 0; thrown < 3; ++thrown)
        votes[wrapped(thrown + rotation)] += counts[thrown] / (seen + 2);
}

// Tells a bot to throw at random while it has been losing lately.
class LosingGuard {
public:
    void add(int mine, int theirs) { recent_score_ = 0.97 * recent_score_ + payoff(mine, theirs); }
    bool is_losing() const { return recent_score_ < -4; }

private:
    double recent_score_ = 0;
};

// Predicts the rival from the earlier throw (either side's, 1 to 12 rounds ago) that has predicted best.
class LagPicker final : public Sparrer {
    static constexpr int lags = 12;

    int source(int model) const {
        return model < lags ? history().theirs(model + 1) : history().mine(model - lags + 1);
    }
    int play(Rng& rng) const override {
        const auto* best =
            std::ranges::max_element(shifts_, {}, [](const ThrowCounts& t) { return std::ranges::max(t); });
        if (guard_.is_losing()) return rng.below(3);
        return source(static_cast<int>(best - shifts_.data())) + best_reply(*best, rng);
    }
    void learn(int mine, int theirs) override {
        guard_.add(mine, theirs);
        for (int model = 0; model < 2 * lags; ++model) {
            for (double& count : shifts_[model]) count *= 0.99;
            shifts_[model][wrapped(theirs - source(model))] += 1;
        }
    }

    std::array<ThrowCounts, std::size_t{2} * lags> shifts_{};
    LosingGuard guard_;
};

struct Voting {
    int orders = 3;
    double keep = 1;
    bool models_itself = false;  // also expects the rival to counter its own likeliest throw
};

// Count tables for each view and context length vote on the rival's next throw.
class ContextVoter final : public Sparrer {
public:
    explicit ContextVoter(Voting how) {
        for (const View view : {View::Theirs, View::Mine, View::Both})
            for (int order = 1; order <= how.orders; ++order) of_rival_.emplace_back(view, order, how.keep);
        if (how.models_itself) of_self_ = of_rival_;
    }

private:
    int play(Rng& rng) const override { return guard_.is_losing() ? rng.below(3) : best_reply(votes_, rng); }
    void learn(int mine, int theirs) override {
        guard_.add(mine, theirs);
        for (ContextCounts& table : of_rival_) table.add(history(), theirs);
        for (ContextCounts& table : of_self_) table.add(history(), mine);
    }
    void prepare() override {
        votes_ = {};
        for (const ContextCounts& table : of_rival_) add_vote(votes_, table.after(history()));
        for (const ContextCounts& table : of_self_) add_vote(votes_, table.after(history()), 1);
    }

    std::vector<ContextCounts> of_rival_;
    std::vector<ContextCounts> of_self_;
    ThrowCounts votes_{};
    LosingGuard guard_;
};

enum class Picking : std::uint8_t { Checklist, BestScore, OddsByScore };

// Scores several simple strategies as if each had been played, and follows one of them.
class Portfolio final : public Sparrer {
public:
    Portfolio(Picking picking, double keep) : picking_(picking), keep_(keep) {}

private:
    static constexpr int strategies = 11;
    static constexpr double convincing = 8;

    static int commonest(const ThrowCounts& counts) {
        return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    }

    int play(Rng& rng) const override {
        if (picking_ == Picking::OddsByScore) return sampled(odds_by_score(), rng);
        const auto* pick =
            picking_ == Picking::BestScore
                ? std::ranges::max_element(scores_)
                : std::ranges::find_if(scores_, [](double score) { return score > convincing; });
        return pick == scores_.end() || *pick <= 0 ? rng.below(3) : advice_[pick - scores_.data()];
    }
    ThrowCounts odds_by_score() const {
        const double top = std::ranges::max(scores_);
        ThrowCounts odds{};
        for (int i = 0; i < strategies; ++i) odds[wrapped(advice_[i])] += std::exp(0.5 * (scores_[i] - top));
        return odds;
    }
    void learn(int /*mine*/, int theirs) override {
        for (int i = 0; i < strategies; ++i) scores_[i] = keep_ * scores_[i] + payoff(advice_[i], theirs);
        after_pair_.add(history(), theirs);
        after_two_.add(history(), theirs);
    }
    void prepare() override {
        const History& seen = history();
        advice_ = {commonest(after_pair_.after(seen)) + 1,
                   commonest(after_two_.after(seen)) + 1,
                   commonest(seen.their_uses()) + 1,
                   commonest(seen.my_uses()) + 2,
                   seen.theirs(),
                   seen.theirs() + 1,
                   seen.theirs() + 2,
                   seen.mine(),
                   seen.mine() + 1,
                   seen.mine() + 2,
                   seen.theirs(2) + 1};
    }

    Picking picking_;
    double keep_;
    ContextCounts after_pair_{View::Both, 1};
    ContextCounts after_two_{View::Theirs, 2};
    std::array<int, strategies> advice_{};
    std::array<double, strategies> scores_{};
};

}  // namespace

std::vector<SparringBot> ensemble_bots() {
    const std::string guarded = "guarded multi-model predictor";
    return {
        bot_of<LagPicker>("lag-picker", guarded),
        bot_of<ContextVoter>("voter", guarded, Voting{.orders = 4}),
        bot_of<ContextVoter>("fading-voter", guarded, Voting{.orders = 2, .keep = 0.85}),
        bot_of<ContextVoter>("self-aware-voter", guarded, Voting{.keep = 0.95, .models_itself = true}),
        bot_of<Portfolio>("checklist", "portfolio", Picking::Checklist, 0.98),
        bot_of<Portfolio>("best-lately", "portfolio", Picking::BestScore, 0.9),
        bot_of<Portfolio>("best-overall", "portfolio", Picking::BestScore, 0.995),
        bot_of<Portfolio>("odds-by-score", "portfolio", Picking::OddsByScore, 0.97),
    };
}

}  // namespace sg::lab::sparring
