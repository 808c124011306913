#include "core/oracle/cue_counter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/duel/strategy.hpp"
#include "core/oracle/odds.hpp"

namespace sg::prediction {
namespace {

// The prior (the `usual` odds) counts as this many observations of a cue.
constexpr double usual_weight = 2;
constexpr double form_keep = 0.97;

}  // namespace

Payoffs::Payoffs(const RuleSet& rules)
    : size_(rules.size()), cells_(rules.gestures.size() * rules.gestures.size()) {
    for (int cell = 0; cell < size_ * size_; ++cell)
        cells_[cell] = sg::payoff(rules, throw_at(cell / size_), throw_at(cell % size_));
}

std::optional<int> CueCounter::cue_key(std::span<const Exchange> rounds) const {
    const int reach =
        std::max({shape_.player, shape_.machine, shape_.outcomes, shape_.frame == Frame::Throw ? 0 : 1});
    if (std::ssize(rounds) < reach) return std::nullopt;
    int key = 0;
    const auto add = [&](int index) { key = key * RuleSet::most_gestures + index; };
    for (const Exchange throws : rounds.last(shape_.player)) add(index_of(throws.player));
    for (const Exchange throws : rounds.last(shape_.machine)) add(index_of(throws.machine));
    for (const Exchange throws : rounds.last(shape_.outcomes)) add(index_of(throws.outcome()));
    return key;
}

void CueCounter::look(std::span<const Exchange> rounds, const Payoffs& payoffs,
                      std::span<const double> usual) {
    odds_.assign(usual.begin(), usual.end());
    cue_ = cue_key(rounds);
    if (!cue_) return;

    moves_.resize(usual.size());
    Counts usual_by_move{};
    for (int index = 0; index < payoffs.size(); ++index) {
        moves_[index] = index;
        if (shape_.frame != Frame::Throw) {
            const Throw from = shape_.frame == Frame::Step ? rounds.back().player : rounds.back().machine;
            moves_[index] = (payoffs(throw_at(index), from) + 3) % 3;
        }
        usual_by_move[moves_[index]] += usual[index];
    }
    // A step's count is split among all the gestures that make that step.
    const Counts& counts = counts_[*cue_];
    for (int index = 0; index < payoffs.size(); ++index)
        odds_[index] *= usual_weight + counts[moves_[index]] / usual_by_move[moves_[index]];
    const double sum = std::accumulate(odds_.begin(), odds_.end(), 0.0);
    for (double& chance : odds_) chance /= sum;
}

void CueCounter::learn(Throw thrown) {
    form_ = form_ * form_keep + std::log(odds_[index_of(thrown)]);
    if (!cue_) return;
    Counts& counts = counts_[*cue_];
    for (double& count : counts) count = count * keep_ + smallest_count;
    counts[moves_[index_of(thrown)]] += 1;
}

std::optional<Pattern> CueCounter::pattern_for(std::span<const Exchange> rounds, Throw thrown) const {
    if (!cue_) return std::nullopt;
    Pattern pattern{.frame = shape_.frame, .move = moves_[index_of(thrown)]};
    for (const Exchange throws : rounds.last(shape_.player)) pattern.cue.player.push_back(throws.player);
    for (const Exchange throws : rounds.last(shape_.machine)) pattern.cue.machine.push_back(throws.machine);
    for (const Exchange throws : rounds.last(shape_.outcomes))
        pattern.cue.outcomes.push_back(throws.outcome());
    return pattern;
}

}  // namespace sg::prediction
