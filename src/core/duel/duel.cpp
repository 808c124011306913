#include "core/duel/duel.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/opponents/roster.hpp"

namespace sg {

Duel::Duel(std::string_view opponent, Format format, std::uint64_t seed, SharedRules rules,
           std::vector<Exchange> memory)
    : rules_(std::move(rules)),
      rng_(seed, Stream::Opponent),
      match_{.format = format},
      memory_(std::move(memory)) {
    switch_opponent(opponent);
}

void Duel::start_match(Format format) {
    match_ = {.opponent = match_.opponent, .format = format, .difficulty = match_.difficulty};
    note_tuning();
}

void Duel::switch_rules(SharedRules rules) {
    rules_ = std::move(rules);
    history_.clear();
    memory_.clear();
    last_reading_.reset();
    start_match(match_.format);
    switch_opponent(match_.opponent);
}

Round Duel::play(Throw thrown, Timestamp at) {
    if (match_.winner()) throw std::logic_error("the match is over");
    const Exchange throws = rules_->exchange(thrown, locked_);
    match_.rounds += 1;
    match_.score.add(throws.outcome());
    history_.push_back(throws);
    memory_.push_back(throws);
    if (std::ssize(memory_) > remembered_rounds) memory_.erase(memory_.begin());
    last_reading_ = opponent_->explain(locked_);
    if (last_reading_ && !locked_by_plan_) last_reading_->ground = Ground::Guess;
    opponent_->observe(throws);
    lock();
    return {match_.rounds, throws, match_.score, at, match_.opponent, match_.difficulty};
}

void Duel::switch_opponent(std::string_view id) {
    opponent_ = make_opponent(id, rules_);
    for (const Exchange throws : id == oracle_id ? memory_ : history_) opponent_->observe(throws);
    match_.opponent = id;
    note_tuning();
    lock();
}

void Duel::set_difficulty(int percent) {
    match_.difficulty = std::clamp(percent, 0, full_difficulty);
    note_tuning();
    lock();
}

void Duel::recall(std::vector<Exchange> rounds) {
    memory_ = std::move(rounds);
    memory_.insert(memory_.end(), history_.begin(), history_.end());
    const bool custom = match_.custom;
    if (match_.opponent == oracle_id) switch_opponent(oracle_id);
    match_.custom = custom;
}

void Duel::forget() {
    memory_.clear();
    if (match_.opponent == oracle_id) switch_opponent(oracle_id);
}

void Duel::lock() {
    const Throw planned = opponent_->choose(rng_);
    locked_by_plan_ = match_.difficulty == full_difficulty || rng_.percent(match_.difficulty);
    locked_ = locked_by_plan_ ? planned : throw_at(rng_.below(rules_->size()));
}

void Duel::note_tuning() {
    if (!match_.winner()) match_.custom = match_.rounds > 0 || match_.difficulty != full_difficulty;
}

}  // namespace sg
