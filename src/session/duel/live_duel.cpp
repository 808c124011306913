#include "session/duel/live_duel.hpp"

#include <algorithm>

#include "core/duel/tells.hpp"
#include "core/opponents/roster.hpp"
#include "session/duel/records.hpp"
#include "session/entropy.hpp"
#include "session/profile/preferences.hpp"
#include "session/seal.hpp"

namespace sg {
LiveDuel::LiveDuel(Duel duel, std::uint64_t seed, const Services& services, Records& records,
                   Preferences& preferences, std::optional<int> asked_difficulty)
    : duel_(std::move(duel)),
      seed_(seed),
      clock_(services.clock),
      saves_(services.saves),
      moves_(services),
      records_(records),
      preferences_(preferences),
      difficulty_from_flag_(asked_difficulty && earns_crown(match().format)),
      match_id_(fresh_id()) {
    Settings settings = preferences_.current();
    settings.difficulty = asked_difficulty.value_or(settings.difficulty);
    preferences_.change_for_now(settings);
    set_starting_difficulty();
    seal_ = fresh_seal();
    load_waiting();
}

std::span<const Parameter> LiveDuel::parameters() const {
    return parameters_of(match().opponent);
}

bool LiveDuel::crown_on_offer(Format format) const {
    return earns_crown(format) && rung_of(match().opponent) > 0 && !records_.has_beaten(match().opponent);
}

bool LiveDuel::starts_for_crown(Format format) const {
    return crown_on_offer(format) && !difficulty_from_flag_;
}

bool LiveDuel::tuning_costs_crown() const {
    return on_crown_terms() && !records_.crown_locked(match().opponent);
}

bool LiveDuel::on_crown_terms() const {
    return crown_on_offer(match().format) && !match().custom && !match().winner();
}

bool LiveDuel::match_me() const {
    return preferences_.current().match_me && !match_me_paused_;
}

int LiveDuel::opening_difficulty(Format format) const {
    if (starts_for_crown(format)) return full_difficulty;
    return matched_difficulty_.value_or(preferences_.current().difficulty);
}

bool LiveDuel::opens_with_match_me(Format format) const {
    const bool rests = crown_on_offer(format) && opening_difficulty(format) == full_difficulty;
    return preferences_.current().match_me && !rests;
}

bool LiveDuel::set_starting_difficulty() {
    const int difficulty = opening_difficulty(match().format);
    const bool new_difficulty = difficulty != match().difficulty;
    if (new_difficulty) duel_.set_difficulty(difficulty);
    const std::vector<int> usual = usual_values(match().opponent);
    const bool new_values = starts_for_crown(match().format) && duel_.values() != usual;
    if (new_values) duel_.set_values(usual);
    match_me_paused_ = on_crown_terms();
    if (match_me_paused_) last_adjustment_.reset();
    return new_difficulty || new_values;
}

const Streak* LiveDuel::streak_to_sign() const {
    if (match().custom || match().score.player == 0 || match_rounds_.empty()) return nullptr;
    for (const Streak& streak : records_.streaks())
        if (streak.initials.empty() && streak.opponent == match().opponent &&
            streak.at >= match_rounds_.front().at)
            return &streak;
    return nullptr;
}

void LiveDuel::start_match(Format format) {
    if (!earns_crown(format)) difficulty_from_flag_ = false;
    duel_.start_match(format);
    if (set_starting_difficulty()) seal_ = fresh_seal();
    announce_match();
}

void LiveDuel::announce_match() {
    moves_.leave_game();
    match_id_ = fresh_id();
    match_rounds_.clear();
    match_readings_.clear();
    events_.clear();
    events_.emplace_back(MatchStarted{});
}

void LiveDuel::load_waiting() {
    waiting_.reset();
    saves_.read([book = records_.book()](Database& db) { return load_unfinished(db, book); },
                [this, book = records_.book()](const std::optional<UnfinishedMatch>& found) {
                    if (!found || book != records_.book() || match().rounds > 0) return;
                    if (std::ranges::count(opponent_ids(), found->match.opponent) > 0) waiting_ = found;
                });
}

void LiveDuel::keep_for_resuming(const Round& round) {
    if (!match().can_resume()) {
        waiting_.reset();
        return;
    }
    if (!waiting_ || waiting_->id != match_id_) waiting_ = UnfinishedMatch{match_id_, {}, match_rounds_};
    waiting_->match = match();
    waiting_->rounds.push_back(round);
}

void LiveDuel::resume_match() {
    if (!waiting_) {
        start_match(match().format);
        return;
    }
    match_id_ = waiting_->id;
    match_rounds_ = waiting_->rounds;
    std::vector<Exchange> throws(match_rounds_.size());
    std::ranges::transform(match_rounds_, throws.begin(), &Round::throws);
    duel_.resume(waiting_->match, std::move(throws));
    match_me_paused_ = on_crown_terms();
    seal_ = fresh_seal();
    events_.clear();
    events_.emplace_back(MatchStarted{match_rounds_});
}

void LiveDuel::end_match() {
    if (!waiting_ || waiting_->id != match_id_) return;
    waiting_.reset();
    saves_.write([id = match_id_](Database& db) { close_match(db, id); });
}

void LiveDuel::switch_rules(SharedRules rules) {
    duel_.switch_rules(std::move(rules));
    visit_rounds_.clear();
    last_saved_.reset();
    announce_match();
    records_.switch_to(book_of(*duel_.rules()), [this] {
        duel_.recall(throws_of(records_.remembered()));
        // The starting difficulty depends on the player's crowns under these rules, which have only now been
        // loaded.
        const bool retuned = match().rounds == 0 && set_starting_difficulty();
        if (retuned || remembers_player(match().opponent)) relock();
    });
    set_starting_difficulty();
    seal_ = fresh_seal();
    load_waiting();
}

bool LiveDuel::play(Throw thrown) {
    if (match().winner() || !rules()->has(thrown)) return false;
    duel_.set_match_me(match_me());
    duel_.set_crown_locked(records_.crown_locked(match().opponent));
    Round round = duel_.play(thrown, clock_());
    if (duel_.adjustment()) {
        last_adjustment_ = duel_.adjustment();
        matched_difficulty_ = match().difficulty;
    }
    round.seal = std::exchange(seal_, fresh_seal());
    if (!moves_.saving()) stats_ = records_.duel();
    stats_.add(round);
    keep_for_resuming(round);

    const SavedMatch row{match_id_, seed_, match(), records_.book()};
    const RoundSaved saved{round, stats_.streak, duel_.last_reading(), match(), duel_.adjustment()};
    moves_.commit({.rows = [row, round](Database& db) { save_round(db, row, round); },
                   .awards = earned_by(round, match(), saved.reading, *rules()),
                   .count =
                       [this, saved, book = row.book] {
                           if (book == records_.book()) count(saved);
                       },
                   .reveal =
                       [this, saved] {
                           match_rounds_.push_back(saved.round);
                           if (saved.reading) match_readings_[saved.round.number] = *saved.reading;
                           events_.emplace_back(saved);
                       }});
    return true;
}

void LiveDuel::switch_opponent(std::string_view id) {
    if (id == match().opponent) return;
    duel_.switch_opponent(id);
    difficulty_from_flag_ = false;
    if (match().rounds == 0) match_me_paused_ = on_crown_terms();
    relock();
}

void LiveDuel::set_difficulty(int percent) {
    Settings settings = preferences_.current();
    settings.difficulty = std::clamp(percent, 0, full_difficulty);
    if (settings.difficulty == match().difficulty) return;
    preferences_.change(settings);
    matched_difficulty_.reset();
    last_adjustment_.reset();
    duel_.set_difficulty(percent);
    relock();
}

void LiveDuel::set_match_me(bool on) {
    if (on == match_me()) return;
    Settings settings = preferences_.current();
    settings.match_me = on;
    preferences_.change(settings);
    match_me_paused_ = false;
    matched_difficulty_.reset();
    last_adjustment_.reset();
}

void LiveDuel::set_parameter(int index, int value) {
    std::vector<int> values = duel_.values();
    int& held = values.at(index);
    held = std::clamp(value, parameters()[index].low, parameters()[index].high);
    if (values == duel_.values()) return;
    duel_.set_values(std::move(values));
    relock();
}

void LiveDuel::forget_player() {
    records_.forget();
    // The save does not yet say that this match is custom, so it must not be resumed from there.
    if (remembers_player(match().opponent)) end_match();
    last_saved_.reset();
    duel_.forget();
    if (remembers_player(match().opponent)) relock();
}

Seal LiveDuel::fresh_seal() const {
    return seal_choice((*rules())[duel_.locked_throw()].id);
}

void LiveDuel::relock() {
    seal_ = fresh_seal();
    events_.emplace_back(ThrowRelocked{});
}

void LiveDuel::count(const RoundSaved& saved) {
    records_.add(saved.round, saved.match);
    visit_rounds_.push_back(saved.round);
    last_saved_ = saved;
}

}  // namespace sg
