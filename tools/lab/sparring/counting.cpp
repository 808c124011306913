// Bots that predict the rival from one table of counts.
#include <limits>

#include "lab/sparring/sparrer.hpp"

namespace sg::lab::sparring {
namespace {

struct Counting {
    View view = View::Theirs;
    int order = 0;
    double keep = 1;
    bool steps = false;                              // count steps (stay, up, down) instead of throws
    bool backoff = false;                            // try shorter contexts if this one is new
    bool samples = false;                            // sample the prediction instead of taking the top count
    double noise = 0;                                // the most random noise added to each count
    int bail_out = std::numeric_limits<int>::max();  // throw at random while this many wins behind
};

class CountingBot final : public Sparrer {
public:
    explicit CountingBot(Counting how) : how_(how) {
        for (int order = how.order; order >= (how.backoff ? 0 : how.order); --order)
            tables_.emplace_back(how.view, order, how.keep);
    }

private:
    int origin() const { return how_.steps ? history().theirs() : 0; }

    int play(Rng& rng) const override {
        if (-history().lead() >= how_.bail_out) return rng.below(3);
        ThrowCounts counts{};
        for (const ContextCounts& table : tables_)
            if (counts == ThrowCounts{}) counts = table.after(history());
        if (how_.noise > 0)
            for (double& count : counts) count += how_.noise * rng.unit();
        return origin() + (how_.samples ? sampled(counts, rng) : highest(counts, rng)) + 1;
    }
    void learn(int /*mine*/, int theirs) override {
        for (ContextCounts& table : tables_) table.add(history(), wrapped(theirs - origin()));
    }

    Counting how_;
    std::vector<ContextCounts> tables_;  // longest context first
};

}  // namespace

std::vector<SparringBot> counting_bots() {
    const auto bot = bot_of<CountingBot, Counting>;
    const std::string bailing = "counter with bail-out";
    const std::string greedy = "greedy context predictor";
    const std::string sampling = "sampling predictor";
    return {
        bot("step-counter", bailing, {.steps = true, .bail_out = 40}),
        bot("recent-step-counter", bailing, {.keep = 0.95, .steps = true, .bail_out = 40}),
        bot("reply-counter", bailing, {.view = View::Both, .order = 1, .bail_out = 40}),
        bot("markov-1", greedy, {.order = 1}),
        bot("markov-2", greedy, {.order = 2}),
        bot("markov-3-fading", greedy, {.order = 3, .keep = 0.9}),
        bot("markov-5-backoff", greedy, {.order = 5, .backoff = true}),
        bot("pairs-1-fading", greedy, {.view = View::Both, .order = 1, .keep = 0.9}),
        bot("pairs-2", greedy, {.view = View::Both, .order = 2}),
        bot("pairs-2-noisy", greedy, {.view = View::Both, .order = 2, .keep = 0.95, .noise = 2}),
        bot("pairs-4-backoff", greedy, {.view = View::Both, .order = 4, .backoff = true}),
        bot("sampler", sampling, {.order = 5, .samples = true}),
        bot("wary-sampler", sampling, {.order = 5, .samples = true, .bail_out = 50}),
    };
}

}  // namespace sg::lab::sparring
