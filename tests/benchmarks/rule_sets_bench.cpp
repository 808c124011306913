// What each opponent wins under the shipped rule sets against simulated players, and what the Oracle loses to
// a rival that knows it.
#include <benchmark/benchmark.h>

#include <cmath>

#include "core/opponents/roster.hpp"
#include "core/oracle/open_oracle.hpp"
#include "store/rules/rule_library.hpp"
#include "support/set_players.hpp"

namespace sg {
namespace {

constexpr int habit_percent = 60;

SharedRules benched_rules(const benchmark::State& state) {
    Notices notices;
    return load_rule_sets({}, notices).at(state.range(0));
}

void report_net_wins(benchmark::State& state, const std::function<int(std::uint64_t)>& play_match) {
    std::uint64_t seed = 0;
    double sum = 0;
    double squares = 0;
    while (state.KeepRunning()) {
        const double net = play_match(++seed);
        sum += net;
        squares += net * net;
    }
    const auto matches = static_cast<double>(seed);
    state.counters["net_wins"] = sum / matches;
    state.counters["standard_error"] = std::sqrt((squares - sum * sum / matches) / (matches - 1) / matches);
}

// In 100 rounds, from meeting a stranger.
void sets_habit(benchmark::State& state) {
    const SharedRules rules = benched_rules(state);
    const std::string& opponent = opponent_ids().at(state.range(1));
    const auto player = set_habits().at(state.range(2));
    state.SetLabel(rules->id + " " + opponent + " " + player.first);
    report_net_wins(state, [&](std::uint64_t seed) {
        return net_wins_against(*make_opponent(opponent, rules), *rules, player.second, habit_percent, 100,
                                seed);
    });
}

// In 1,000 rounds against the best reply to the chances of its own throws.
void sets_best_reply(benchmark::State& state) {
    const SharedRules rules = benched_rules(state);
    state.SetLabel(rules->id);
    report_net_wins(state, [&](std::uint64_t seed) {
        OpenOracle oracle(rules);
        const auto gain = [&](Throw reply) {
            int sum = 0;
            for (const Throw own : rules->throws())
                sum += oracle.mix()[index_of(own)] * payoff(*rules, reply, own);
            return sum;
        };
        const SetHabit best_reply = [&](const RuleSet&, Exchange, Rng& rng) {
            std::vector<Throw> replies = rules->throws();
            const int best = gain(std::ranges::max(replies, {}, gain));
            std::erase_if(replies, [&](Throw reply) { return gain(reply) < best; });
            return replies[rng.below(static_cast<int>(replies.size()))];
        };
        return net_wins_against(oracle, *rules, best_reply, 100, 1000, seed);
    });
}

BENCHMARK(sets_habit)
    ->ArgsProduct({{0, 1, 2}, {0, 1, 2, 3, 4}, {0, 1, 2, 3, 4, 5}})
    ->Iterations(400)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(sets_best_reply)->Arg(1)->Arg(2)->Iterations(100)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sg
