// Bots that answer the rival by a rule or a table, without predicting.
#include <algorithm>

#include "lab/sparring/sparrer.hpp"

namespace sg::lab::sparring {
namespace {

int drift_from_last(const History& history, Rng& rng) {
    return rng.percent(50) ? history.theirs() + history.rounds() / 111 : rng.below(3);
}

int drift_from_sum(const History& history, Rng& rng) {
    return rng.percent(50) ? history.mine() + history.theirs() + history.rounds() / 200 : rng.below(3);
}

// Throws the sum of the last two throws plus an offset. Changes the offset when its lead drops by `patience`.
class ShiftWhenLosing final : public Sparrer {
    static constexpr int patience = 6;

    int play(Rng& rng) const override {
        return rng.percent(80) ? history().mine() + history().theirs() + offset_ : rng.below(3);
    }
    void prepare() override {
        peak_ = std::max(peak_, history().lead());
        if (peak_ - history().lead() < patience) return;
        offset_ += 1;
        peak_ = history().lead();
    }

    int offset_ = 0;
    int peak_ = 0;
};

// Keeps a fixed reply to each throw. Each round without a win makes it likelier to draw new replies.
class Reshuffler final : public Sparrer {
    int play(Rng& rng) const override {
        return history().rounds() == 0 ? rng.below(3) : replies_[history().theirs()];
    }
    void learn(int mine, int theirs) override {
        const int result = payoff(mine, theirs);
        if (result > 0) {
            redraw_percent_ = 0;
            return;
        }
        redraw_percent_ += result < 0 ? 10 : 5;
        if (!rng_.percent(redraw_percent_)) return;
        for (int& reply : replies_) reply = rng_.below(3);
        redraw_percent_ = 0;
    }

    std::array<int, 3> replies_{1, 2, 0};
    int redraw_percent_ = 0;
    Rng rng_{1, Stream::SimulatedPlayer};  // needed because `observe` is not passed an Rng
};

// Keeps throw probabilities for each last pair of throws, and shifts them towards what would have won.
class Nudger final : public Sparrer {
public:
    Nudger() { odds_.fill({1.0 / 3, 1.0 / 3, 1.0 / 3}); }

private:
    static constexpr double nudge = 0.1;

    int play(Rng& rng) const override { return sampled(odds_[history().context(View::Both, 1)], rng); }
    void learn(int /*mine*/, int theirs) override {
        ThrowCounts& odds = odds_[history().context(View::Both, 1)];
        for (double& share : odds) share *= 1 - nudge;
        odds[wrapped(theirs + 1)] += nudge;
    }

    std::array<ThrowCounts, 9> odds_{};
};

}  // namespace

std::vector<SparringBot> reacting_bots() {
    return {
        rule_bot("beat-last", "one-line reactor",
                 [](const History& history, Rng&) { return history.theirs() + 1; }),
        rule_bot("beat-most-used", "one-line reactor",
                 [](const History& history, Rng& rng) { return highest(history.their_uses(), rng) + 1; }),
        rule_bot("beat-least-used", "one-line reactor",
                 [](const History& history, Rng& rng) { return lowest(history.their_uses(), rng) + 1; }),
        rule_bot("drift-last", "noisy shifting rule", drift_from_last),
        rule_bot("drift-sum", "noisy shifting rule", drift_from_sum),
        bot_of<ShiftWhenLosing>("shift-when-losing", "noisy shifting rule"),
        bot_of<Reshuffler>("reshuffler", "reinforcer"),
        bot_of<Nudger>("nudger", "reinforcer"),
    };
}

}  // namespace sg::lab::sparring
