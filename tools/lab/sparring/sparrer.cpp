#include "lab/sparring/sparrer.hpp"

#include <algorithm>

namespace sg::lab::sparring {
namespace {

class RuleBot final : public Sparrer {
public:
    explicit RuleBot(Rule rule) : rule_(std::move(rule)) {}

private:
    int play(Rng& rng) const override { return rule_(history(), rng); }

    Rule rule_;
};

}  // namespace

int highest(const ThrowCounts& counts, Rng& rng) {
    const double top = std::ranges::max(counts);
    return rng.weighted(
        std::array{counts[0] == top ? 1 : 0, counts[1] == top ? 1 : 0, counts[2] == top ? 1 : 0});
}

int lowest(const ThrowCounts& counts, Rng& rng) {
    return highest({-counts[0], -counts[1], -counts[2]}, rng);
}

int sampled(const ThrowCounts& counts, Rng& rng) {
    const double total = counts[0] + counts[1] + counts[2];
    if (total <= 0) return rng.below(3);
    const double draw = rng.unit() * total;
    if (draw < counts[0]) return 0;
    return draw < counts[0] + counts[1] ? 1 : 2;
}

int best_reply(const ThrowCounts& odds, Rng& rng) {
    return highest({odds[2] - odds[1], odds[0] - odds[2], odds[1] - odds[0]}, rng);
}

void History::add(int my_throw, int their_throw) {
    mine_.push_back(static_cast<std::uint8_t>(my_throw));
    theirs_.push_back(static_cast<std::uint8_t>(their_throw));
    my_uses_[my_throw] += 1;
    their_uses_[their_throw] += 1;
    lead_ += payoff(my_throw, their_throw);
}

std::uint64_t History::context(View view, int order) const {
    std::uint64_t key = 0;
    for (int ago = 1; ago <= order; ++ago)
        key = key * 9 + (view == View::Theirs ? 0 : 3 * mine(ago)) + (view == View::Mine ? 0 : theirs(ago));
    return key;
}

void ContextCounts::add(const History& history, int next) {
    if (history.rounds() < order_) return;
    ThrowCounts& counts = counts_[history.context(view_, order_)];
    for (double& count : counts) count *= keep_;
    counts[next] += 1;
}

ThrowCounts ContextCounts::after(const History& history) const {
    const auto found = counts_.find(history.context(view_, order_));
    return found == counts_.end() ? ThrowCounts{} : found->second;
}

void Sparrer::observe(Exchange throws) {
    learn(index_of(throws.machine), index_of(throws.player));
    history_.add(index_of(throws.machine), index_of(throws.player));
    prepare();
}

SparringBot rule_bot(std::string id, std::string kind, const Rule& rule) {
    return bot_of<RuleBot>(std::move(id), std::move(kind), rule);
}

}  // namespace sg::lab::sparring
