// Bots that answer the rival by a rule or a table, without predicting.
#include <algorithm>

#include "lab/sparring/sparrer.hpp"

namespace sg::lab::sparring {
namespace {

int drift_from_last(const Past& past, Rng& rng) {
    return rng.percent(50) ? past.theirs() + past.rounds() / 111 : rng.below(3);
}

int drift_from_sum(const Past& past, Rng& rng) {
    return rng.percent(50) ? past.mine() + past.theirs() + past.rounds() / 200 : rng.below(3);
}

// Moves its offset on once it has fallen a few rounds from its best with that offset.
class ShiftWhenLosing final : public Sparrer {
    static constexpr int patience = 6;

    int play(Rng& rng) const override {
        return rng.percent(80) ? past().mine() + past().theirs() + offset_ : rng.below(3);
    }
    void prepare() override {
        peak_ = std::max(peak_, past().lead());
        if (peak_ - past().lead() < patience) return;
        offset_ += 1;
        peak_ = past().lead();
    }

    int offset_ = 0;
    int peak_ = 0;
};

// A reply to each of the rival's last throws, redrawn the more readily the longer it has not won.
class Reshuffler final : public Sparrer {
    int play(Rng& rng) const override {
        return past().rounds() == 0 ? rng.below(3) : replies_[past().theirs()];
    }
    void learn(int mine, int theirs) override {
        const int result = payoff(mine, theirs);
        if (result > 0) {
            unrest_ = 0;
            return;
        }
        unrest_ += result < 0 ? 10 : 5;
        if (!luck_.percent(unrest_)) return;
        for (int& reply : replies_) reply = luck_.below(3);
        unrest_ = 0;
    }

    std::array<int, 3> replies_{1, 2, 0};
    int unrest_ = 0;
    Rng luck_{1, Stream::SimulatedPlayer};  // `observe` is given no chance of its own
};

// Odds for each last pair of throws, nudged towards the throw that would have won.
class Nudger final : public Sparrer {
public:
    Nudger() { odds_.fill({1.0 / 3, 1.0 / 3, 1.0 / 3}); }

private:
    static constexpr double nudge = 0.1;

    int play(Rng& rng) const override { return sampled(odds_[past().context(View::Both, 1)], rng); }
    void learn(int /*mine*/, int theirs) override {
        Tally& odds = odds_[past().context(View::Both, 1)];
        for (double& share : odds) share *= 1 - nudge;
        odds[wrapped(theirs + 1)] += nudge;
    }

    std::array<Tally, 9> odds_{};
};

}  // namespace

std::vector<SparringBot> reacting_bots() {
    return {
        rule_bot("beat-last", "one-line reactor", [](const Past& past, Rng&) { return past.theirs() + 1; }),
        rule_bot("beat-most-used", "one-line reactor",
                 [](const Past& past, Rng& rng) { return highest(past.their_uses(), rng) + 1; }),
        rule_bot("beat-least-used", "one-line reactor",
                 [](const Past& past, Rng& rng) { return lowest(past.their_uses(), rng) + 1; }),
        rule_bot("drift-last", "noisy shifting rule", drift_from_last),
        rule_bot("drift-sum", "noisy shifting rule", drift_from_sum),
        bot_of<ShiftWhenLosing>("shift-when-losing", "noisy shifting rule"),
        bot_of<Reshuffler>("reshuffler", "reinforcer"),
        bot_of<Nudger>("nudger", "reinforcer"),
    };
}

}  // namespace sg::lab::sparring
