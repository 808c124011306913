#include "core/duel/duel.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/opponents/roster.hpp"

namespace sg {

int stake_set_by(const Opponent& opponent, Throw chosen, const Match& match) {
    const bool raises =
        match.format == Format::Showdown && !match.winner() && opponent.raises_on(chosen, match.right_calls);
    return raises ? raised_stake : 1;
}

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
    match_.stake = stake_set_by(*opponent_, locked_, match_);
    restart_swing();
    note_tuning();
}

void Duel::resume(const Match& match, std::vector<Exchange> rounds) {
    if (history_.size() < rounds.size()) history_ = std::move(rounds);
    if (!match.custom || match.opponent != match_.opponent) values_ = usual_values(match.opponent);
    match_ = match;
    restart_swing();
    rebuild_opponent();
    match_.custom = match.custom;
}

void Duel::switch_rules(SharedRules rules) {
    rules_ = std::move(rules);
    history_.clear();
    memory_.clear();
    last_reading_.reset();
    start_match(match_.format);
    rebuild_opponent();
}

Round Duel::play(Throw thrown, Timestamp at) {
    if (match_.winner()) throw std::logic_error("the match is over");
    const Exchange throws = rules_->exchange(thrown, locked_);
    match_.add(throws.outcome());
    history_.push_back(throws);
    memory_.push_back(throws);
    if (std::ssize(memory_) > remembered_rounds) memory_.erase(memory_.begin());
    last_reading_ = opponent_->explain(locked_);
    if (last_reading_ && !locked_by_plan_) last_reading_->ground = Ground::Guess;
    opponent_->observe(throws);
    Round round{match_.rounds,     throws, match_.score, at, match_.opponent,
                match_.difficulty, {},     match_.stake};
    follow_score();
    lock();
    return round;
}

void Duel::switch_opponent(std::string_view id) {
    values_ = usual_values(id);
    match_.opponent = id;
    rebuild_opponent();
}

void Duel::set_values(std::vector<int> values) {
    values_ = std::move(values);
    rebuild_opponent();
}

void Duel::rebuild_opponent() {
    opponent_ = make_opponent(match_.opponent, rules_, values_);
    for (const Exchange throws : remembers_player(match_.opponent) ? memory_ : history_)
        opponent_->observe(throws);
    note_tuning();
    lock();
}

void Duel::set_match_me(bool on) {
    if (!std::exchange(match_me_, on)) restart_swing();
}

void Duel::follow_score() {
    adjustment_.reset();
    if (!match_me_) return;
    const MatchMeStep step = match_me_after(match_, swing_);
    swing_ = step.swing;
    match_.difficulty = step.difficulty;
    adjustment_ = step.reason;
    if (adjustment_) note_tuning();
}

void Duel::restart_swing() {
    const int lead = match_.score.player - match_.score.machine;
    swing_ = {lead, lead};
}

void Duel::set_difficulty(int percent) {
    match_.difficulty = std::clamp(percent, 0, full_difficulty);
    restart_swing();
    note_tuning();
    lock();
}

void Duel::recall(std::vector<Exchange> rounds) {
    memory_ = std::move(rounds);
    memory_.insert(memory_.end(), history_.begin(), history_.end());
    const bool custom = match_.custom;
    if (remembers_player(match_.opponent)) rebuild_opponent();
    match_.custom = custom;
}

void Duel::forget() {
    memory_.clear();
    if (remembers_player(match_.opponent)) rebuild_opponent();
}

void Duel::lock() {
    const Throw planned = opponent_->choose(rng_);
    // At full difficulty, draw no extra random number. An extra draw would change the throws that a seed
    // gives.
    const bool eases_off = match_.difficulty < full_difficulty && !rng_.percent(match_.difficulty);
    locked_by_plan_ = !eases_off || opponent_type_of(match_.opponent) == OpponentType::KeepsHabit;
    locked_ = locked_by_plan_ ? planned : throw_at(rng_.below(rules_->size()));
    match_.stake = stake_set_by(*opponent_, locked_, match_);
    give_away_.reset();
    if (eases_off)
        give_away_ = throw_at((index_of(locked_) + 1 + rng_.below(rules_->size() - 1)) % rules_->size());
}

void Duel::note_tuning() {
    if (match_.winner()) return;
    match_.custom =
        match_.rounds > 0 || match_.difficulty != full_difficulty || values_ != usual_values(match_.opponent);
}

}  // namespace sg
