#include "session/live_duel.hpp"

#include <algorithm>

#include "session/entropy.hpp"
#include "session/records.hpp"
#include "store/duel_table.hpp"
#include "store/save_queue.hpp"

namespace sg {
namespace {

// Random rather than counted, so that it is known before the disk answers and unique across copies.
std::int64_t fresh_match_id() {
    return static_cast<std::int64_t>(fresh_seed() >> 1U);
}

}  // namespace

LiveDuel::LiveDuel(Duel duel, std::uint64_t seed, Clock clock, SaveQueue& saves, Records& records)
    : duel_(std::move(duel)),
      seed_(seed),
      clock_(std::move(clock)),
      saves_(saves),
      records_(records),
      match_id_(fresh_match_id()) {}

const Streak* LiveDuel::streak_to_sign() const {
    if (match().custom || match().score.player == 0 || match_rounds_.empty()) return nullptr;
    for (const Streak& streak : records_.streaks())
        if (streak.initials.empty() && streak.opponent == match().opponent &&
            streak.at >= match_rounds_.front().at)
            return &streak;
    return nullptr;
}

void LiveDuel::start_match(Format format) {
    duel_.start_match(format);
    match_id_ = fresh_match_id();
    match_rounds_.clear();
    events_.clear();
    events_.emplace_back(MatchStarted{});
}

bool LiveDuel::play(Throw thrown) {
    if (match().winner()) return false;
    const Round round = duel_.play(thrown, clock_());
    const SavedMatch saved{match_id_, seed_, match()};
    saves_.write([saved, round](Database& db) { save_round(db, saved, round); },
                 [this, id = match_id_, round] { on_saved(id, round); });
    return true;
}

void LiveDuel::switch_opponent(std::string_view id) {
    if (id == match().opponent) return;
    duel_.switch_opponent(id);
    events_.emplace_back(ThrowRelocked{});
}

void LiveDuel::set_difficulty(int percent) {
    if (std::clamp(percent, 0, full_difficulty) == match().difficulty) return;
    duel_.set_difficulty(percent);
    events_.emplace_back(ThrowRelocked{});
}

void LiveDuel::on_saved(std::int64_t match_id, const Round& round) {
    records_.add(round);
    visit_rounds_.push_back(round.throws);
    if (match_id != match_id_) return;
    match_rounds_.push_back(round);
    events_.emplace_back(RoundSaved{round, records_.duel().streak});
}

}  // namespace sg
