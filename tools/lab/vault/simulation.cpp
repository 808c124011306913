#include "lab/vault/simulation.hpp"

#include <vector>

#include "core/rng.hpp"
#include "core/vault/safe.hpp"
#include "core/vault/solver.hpp"
#include "core/vault/solvers/liar.hpp"

namespace sg::lab {
namespace {

// Remembers the solver's guess after each sequence of answers, so that a position is solved only once.
class BestPlay {
public:
    BestPlay(const Law& law, Range range) : solver_(law, range) {}

    void restart() { at_ = 0; }
    int guess(const Position& position) {
        if (nodes_[at_].guess == 0) nodes_[at_].guess = solver_.best_guess(position);
        return nodes_[at_].guess;
    }
    void hear(Answer heard) {
        const int branch = heard == Answer::Higher ? 1 : 0;
        if (nodes_[at_].next[branch] == 0) {
            nodes_[at_].next[branch] = nodes_.size();
            nodes_.emplace_back();
        }
        at_ = nodes_[at_].next[branch];
    }

private:
    struct Node {
        int guess = 0;
        std::array<std::size_t, 2> next{};  // 0 until visited
    };

    Solver solver_;
    std::vector<Node> nodes_{Node{}};
    std::size_t at_ = 0;
};

int guess_by_habit(VaultPlayer player, const Position& position, Rng& rng) {
    const Range open = position.open;
    if (player == VaultPlayer::Linear) return open.low;
    if (player == VaultPlayer::Binary) return open.midpoint() + (position.allows(open.midpoint()) ? 0 : 1);
    int guess = rng.within(open);
    while (!position.allows(guess)) guess = rng.within(open);
    return guess;
}

}  // namespace

SimulationResult simulate(const Simulation& simulation) {
    Rng secrets(simulation.seed, Stream::Secret);
    Rng player_rng(simulation.seed, Stream::SimulatedPlayer);
    BestPlay best(simulation.law, simulation.range);
    const bool plays_best = simulation.player == VaultPlayer::Best;
    VaultGame game{
        .terms = {.law = simulation.law, .range = simulation.range, .attempts = simulation.attempts}};
    SimulationResult result;
    double all_attempts = 0;
    double attempts_of_wins = 0;
    double spent = 0;
    for (int played = 0; played < simulation.games; ++played) {
        game.secret = secrets.within(simulation.range);
        if (simulation.law.lies > 0) game.lie_on = secrets.below(latest_lie + 1);
        Safe safe(game);
        int attempts = 0;
        for (best.restart(); safe.status() == VaultStatus::Playing; ++attempts) {
            if (plays_best)
                best.hear(safe.answer(best.guess(safe.position())).heard);
            else
                safe.answer(guess_by_habit(simulation.player, safe.position(), player_rng));
        }
        all_attempts += attempts;
        spent += safe.spent();
        if (safe.status() != VaultStatus::Won) continue;
        ++result.wins;
        attempts_of_wins += attempts;
    }
    const double games = simulation.games;
    result.win_rate = result.wins / games;
    result.mean_attempts = all_attempts / games;
    if (result.wins > 0) result.mean_attempts_of_wins = attempts_of_wins / result.wins;
    if (simulation.law.toll) result.mean_coins = spent / games;
    return result;
}

}  // namespace sg::lab
