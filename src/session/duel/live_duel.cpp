#include "session/duel/live_duel.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>

#include "core/duel/tells.hpp"
#include "core/opponents/roster.hpp"
#include "net/commitment.hpp"
#include "session/duel/records.hpp"
#include "session/entropy.hpp"
#include "store/duel/duel_table.hpp"

namespace sg {
LiveDuel::LiveDuel(Duel duel, std::uint64_t seed, const Services& services, Records& records)
    : duel_(std::move(duel)),
      seed_(seed),
      clock_(services.clock),
      moves_(services),
      records_(records),
      match_id_(fresh_id()),
      seal_(fresh_seal()) {}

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
    announce_match();
}

void LiveDuel::announce_match() {
    moves_.leave_game();
    match_id_ = fresh_id();
    match_rounds_.clear();
    events_.clear();
    events_.emplace_back(MatchStarted{});
}

void LiveDuel::switch_rules(SharedRules rules) {
    duel_.switch_rules(std::move(rules));
    seal_ = fresh_seal();
    visit_rounds_.clear();
    last_saved_.reset();
    announce_match();
    records_.switch_to(book_of(*duel_.rules()), [this] {
        duel_.recall(throws_of(records_.remembered()));
        if (match().opponent == oracle_id) relock();
    });
}

bool LiveDuel::play(Throw thrown) {
    if (match().winner() || !rules()->has(thrown)) return false;
    Round round = duel_.play(thrown, clock_());
    round.seal = std::exchange(seal_, fresh_seal());
    if (!moves_.saving()) stats_ = records_.duel();
    stats_.add(round);

    const SavedMatch row{match_id_, seed_, match(), records_.book()};
    const RoundSaved saved{round, stats_.streak, duel_.last_reading(), match()};
    moves_.commit({.rows = [row, round](Database& db) { save_round(db, row, round); },
                   .awards = earned_by(round, match(), saved.streak, saved.reading, *rules()),
                   .count =
                       [this, saved, book = row.book] {
                           if (book == records_.book()) count(saved);
                       },
                   .reveal =
                       [this, saved] {
                           match_rounds_.push_back(saved.round);
                           events_.emplace_back(saved);
                       }});
    return true;
}

void LiveDuel::switch_opponent(std::string_view id) {
    if (id == match().opponent) return;
    duel_.switch_opponent(id);
    relock();
}

void LiveDuel::set_difficulty(int percent) {
    if (std::clamp(percent, 0, full_difficulty) == match().difficulty) return;
    duel_.set_difficulty(percent);
    relock();
}

void LiveDuel::forget_player() {
    records_.forget();
    last_saved_.reset();
    duel_.forget();
    if (match().opponent == oracle_id) relock();
}

// Hashes "SALT:GESTURE". The salt comes from the operating system, because the player can see the seed.
Seal LiveDuel::fresh_seal() const {
    const std::string salt = net::hex_of(net::system_entropy());
    const std::string message = salt + ":" + (*rules())[duel_.locked_throw()].id;
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(message.data()), message.size());
    return {salt, net::hex_of(hash)};
}

void LiveDuel::relock() {
    seal_ = fresh_seal();
    events_.emplace_back(ThrowRelocked{});
}

void LiveDuel::count(const RoundSaved& saved) {
    records_.add(saved.round, saved.match);
    visit_rounds_.push_back(saved.round.throws);
    last_saved_ = saved;
}

}  // namespace sg
