// The duel in play.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/duel/duel.hpp"
#include "core/duel/duel_stats.hpp"
#include "core/opponents/parameter.hpp"
#include "session/move_path.hpp"

namespace sg {

class Preferences;
class Records;

struct MatchStarted {};
// Tuning has replaced the locked throw.
struct ThrowRelocked {};
// The round is on disk, and may be revealed.
struct RoundSaved {
    Round round;
    int streak = 0;
    std::optional<Reading> reading;
    Match match;                       // as the round left it
    std::optional<Notice> adjustment;  // what Match me did after it
};
using DuelEvent = std::variant<MatchStarted, ThrowRelocked, RoundSaved>;

class LiveDuel {
public:
    // `asked_difficulty` replaces the setting for this visit. It holds even for a ladder match, if `duel` is
    // one.
    LiveDuel(Duel duel, std::uint64_t seed, const Services& services, Records& records,
             Preferences& preferences, std::optional<int> asked_difficulty);

    const SharedRules& rules() const { return duel_.rules(); }
    // While a round is being saved, the score here already includes it.
    const Match& match() const { return duel_.match(); }
    // The saved rounds of this visit under these rules, and of this match.
    const std::vector<Round>& visit_rounds() const { return visit_rounds_; }
    const std::vector<Round>& match_rounds() const { return match_rounds_; }
    const std::optional<RoundSaved>& last_saved() const { return last_saved_; }
    // The salted hash of the locked throw, which the next press will answer.
    const std::string& locked_hash() const { return seal_.hash; }
    // A leaderboard streak that this match added to and nobody has signed, or null.
    const Streak* streak_to_sign() const;
    // A throw that the opponent has not locked for the next press, if it gives one away.
    std::optional<Throw> give_away() const { return match().winner() ? std::nullopt : duel_.give_away(); }

    std::span<const Parameter> parameters() const;
    int parameter(int index) const { return duel_.values().at(index); }
    // True while this match can still earn a crown that the player lacks, which any tuning would forfeit.
    bool tuning_costs_crown() const;
    // False while it rests for a crown, whatever the setting.
    bool match_me() const;
    // What Match me last did.
    const std::optional<Notice>& last_adjustment() const { return last_adjustment_; }
    // How a new match in this format would start.
    int opening_difficulty(Format format) const;
    bool opens_with_match_me(Format format) const;

    // A match for a crown starts at full difficulty, with the usual parameters and with Match me resting.
    void start_match(Format format);
    // Starts a match under `rules`, and shows the records of that rule set.
    void switch_rules(SharedRules rules);
    // False, with nothing changed, if the match is over or the rules have no such throw.
    bool play(Throw thrown);
    void switch_opponent(std::string_view id);
    // These two also change the setting.
    void set_difficulty(int percent);
    void set_match_me(bool on);
    // The value is kept within the parameter's range, and lasts until the opponent changes.
    void set_parameter(int index, int value);
    // Wipes what the Oracle knows of the player, under every rule set.
    void forget_player();

    std::vector<DuelEvent> take_events() { return std::exchange(events_, {}); }

private:
    bool crown_on_offer(Format format) const;
    bool starts_for_crown(Format format) const;
    // Returns true if a new throw was locked.
    bool apply_opening_terms();
    void announce_match();
    Seal fresh_seal() const;
    void relock();
    void count(const RoundSaved& saved);

    Duel duel_;
    std::uint64_t seed_;
    Clock clock_;
    MovePath moves_;
    Records& records_;
    Preferences& preferences_;
    bool ladder_as_asked_;  // the command line set this ladder match's difficulty
    bool match_me_rests_ = false;
    std::optional<int> matched_difficulty_;  // where Match me left the difficulty, for the next match
    std::optional<Notice> last_adjustment_;
    std::int64_t match_id_;
    Seal seal_;
    DuelStats stats_;  // the records, with the rounds that are still being saved
    std::optional<RoundSaved> last_saved_;
    std::vector<Round> visit_rounds_;
    std::vector<Round> match_rounds_;
    std::vector<DuelEvent> events_;
};

}  // namespace sg
