#include "lab/duel/difficulty_survey.hpp"

#include <cstdlib>

#include "core/duel/duel.hpp"
#include "core/duel/strategy.hpp"
#include "core/opponents/roster.hpp"

namespace sg::lab {
namespace {

constexpr int rounds_a_visit = 100;

class SimulatedDuellist {
public:
    SimulatedDuellist(const DuelTrial& trial, std::uint64_t seed)
        : style_(trial.player), rng_(seed, Stream::SimulatedPlayer) {
        if (style_.plan == Duellist::Plan::Solver) copy_ = make_opponent(trial.opponent);
    }

    Throw choose(std::optional<Throw> give_away) {
        const Throw planned = plan();
        return give_away && style_.listens ? shifted(*give_away, -1) : planned;
    }
    void observe(Exchange throws) {
        last_ = throws;
        if (copy_) copy_->observe(throws);
    }

private:
    Throw plan() {
        if (copy_) return counter_to(copy_->choose(rng_));
        if (style_.plan == Duellist::Plan::Random || rng_.percent(50)) return uniform_throw(rng_);
        return style_.plan == Duellist::Plan::Favourite ? Throw::Rock : counter_to(last_.machine);
    }

    Duellist style_;
    Rng rng_;
    std::unique_ptr<Opponent> copy_;
    Exchange last_;
};

void add_visit(DuelFigures& sum, const DuelTrial& trial, std::uint64_t seed) {
    Duel duel(trial.opponent, trial.format, seed);
    duel.set_difficulty(trial.difficulty);
    duel.set_match_me(trial.match_me);
    SimulatedDuellist player(trial, seed);
    int net = 0;
    int last_change = 0;
    for (int number = 0; number < rounds_a_visit; ++number) {
        if (duel.match().winner()) duel.start_match(trial.format);
        const Round round = duel.play(player.choose(duel.give_away()), {});
        player.observe(round.throws);
        net += payoff(*duel.rules(), round.throws.player, round.throws.machine);
        const int change = duel.match().difficulty - round.difficulty;
        if (change == 0) continue;
        sum.changes += 1;
        sum.reversals += change * last_change < 0 ? 1 : 0;
        last_change = change;
    }
    sum.net_wins += net;
    sum.final_gap += std::abs(net);
}

}  // namespace

DuelFigures survey_duels(const DuelTrial& trial) {
    DuelFigures sum;
    for (int visit = 0; visit < trial.visits; ++visit)
        add_visit(sum, trial, trial.seed + static_cast<std::uint64_t>(visit));
    const double visits = trial.visits;
    return {sum.net_wins / visits, sum.final_gap / visits, sum.changes / visits, sum.reversals / visits};
}

}  // namespace sg::lab
