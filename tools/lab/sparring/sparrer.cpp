#include "lab/sparring/sparrer.hpp"

#include <algorithm>

namespace sg::lab::sparring {
namespace {

class RuleBot final : public Sparrer {
public:
    explicit RuleBot(Rule rule) : rule_(std::move(rule)) {}

private:
    int play(Rng& rng) const override { return rule_(past(), rng); }

    Rule rule_;
};

}  // namespace

int highest(const Tally& tally, Rng& rng) {
    const double top = std::ranges::max(tally);
    return rng.weighted(
        std::array{tally[0] == top ? 1 : 0, tally[1] == top ? 1 : 0, tally[2] == top ? 1 : 0});
}

int lowest(const Tally& tally, Rng& rng) {
    return highest({-tally[0], -tally[1], -tally[2]}, rng);
}

int sampled(const Tally& tally, Rng& rng) {
    const double total = tally[0] + tally[1] + tally[2];
    if (total <= 0) return rng.below(3);
    const double draw = rng.unit() * total;
    if (draw < tally[0]) return 0;
    return draw < tally[0] + tally[1] ? 1 : 2;
}

int best_reply(const Tally& odds, Rng& rng) {
    return highest({odds[2] - odds[1], odds[0] - odds[2], odds[1] - odds[0]}, rng);
}

void Past::add(int my_throw, int their_throw) {
    mine_.push_back(static_cast<std::uint8_t>(my_throw));
    theirs_.push_back(static_cast<std::uint8_t>(their_throw));
    my_uses_[my_throw] += 1;
    their_uses_[their_throw] += 1;
    lead_ += payoff(my_throw, their_throw);
}

std::uint64_t Past::context(View view, int order) const {
    std::uint64_t key = 0;
    for (int ago = 1; ago <= order; ++ago)
        key = key * 9 + (view == View::Theirs ? 0 : 3 * mine(ago)) + (view == View::Mine ? 0 : theirs(ago));
    return key;
}

void ContextCounts::add(const Past& past, int next) {
    if (past.rounds() < order_) return;
    Tally& tally = counts_[past.context(view_, order_)];
    for (double& count : tally) count *= keep_;
    tally[next] += 1;
}

Tally ContextCounts::after(const Past& past) const {
    const auto found = counts_.find(past.context(view_, order_));
    return found == counts_.end() ? Tally{} : found->second;
}

void Sparrer::observe(Exchange throws) {
    learn(index_of(throws.machine), index_of(throws.player));
    past_.add(index_of(throws.machine), index_of(throws.player));
    prepare();
}

SparringBot rule_bot(std::string id, std::string kind, const Rule& rule) {
    return bot_of<RuleBot>(std::move(id), std::move(kind), rule);
}

}  // namespace sg::lab::sparring
