// The duel in play.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/duel/duel.hpp"
#include "core/duel/duel_stats.hpp"
#include "session/move_path.hpp"

namespace sg {

class Records;

struct MatchStarted {};
// Tuning has replaced the locked throw.
struct ThrowRelocked {};
// The round is on disk, and may be revealed.
struct RoundSaved {
    Round round;
    int streak = 0;
    std::optional<Reading> reading;
    Match match;  // as the round left it
};
using DuelEvent = std::variant<MatchStarted, ThrowRelocked, RoundSaved>;

class LiveDuel {
public:
    LiveDuel(Duel duel, std::uint64_t seed, const Services& services, Records& records);

    const SharedRules& rules() const { return duel_.rules(); }
    // While a round is being saved, the score here already includes it.
    const Match& match() const { return duel_.match(); }
    // The saved rounds of this visit under these rules, and of this match.
    const std::vector<Exchange>& visit_rounds() const { return visit_rounds_; }
    const std::vector<Round>& match_rounds() const { return match_rounds_; }
    const std::optional<RoundSaved>& last_saved() const { return last_saved_; }
    // The salted hash of the locked throw, which the next press will answer.
    const std::string& locked_hash() const { return seal_.hash; }
    // A leaderboard streak that this match added to and nobody has signed, or null.
    const Streak* streak_to_sign() const;

    void start_match(Format format);
    // Starts a match under `rules`, and shows the records of that rule set.
    void switch_rules(SharedRules rules);
    // False, with nothing changed, if the match is over or the rules have no such throw.
    bool play(Throw thrown);
    void switch_opponent(std::string_view id);
    void set_difficulty(int percent);
    // Wipes what the Oracle knows of the player, under every rule set.
    void forget_player();

    std::vector<DuelEvent> take_events() { return std::exchange(events_, {}); }

private:
    void announce_match();
    Seal fresh_seal() const;
    void relock();
    void count(const RoundSaved& saved);

    Duel duel_;
    std::uint64_t seed_;
    Clock clock_;
    MovePath moves_;
    Records& records_;
    std::int64_t match_id_;
    Seal seal_;
    DuelStats stats_;  // the records, with the rounds that are still being saved
    std::optional<RoundSaved> last_saved_;
    std::vector<Exchange> visit_rounds_;
    std::vector<Round> match_rounds_;
    std::vector<DuelEvent> events_;
};

}  // namespace sg
