// Runs the current Duel and saves its rounds. A "crown" is the award for beating an opponent on the ladder.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/duel/duel.hpp"
#include "core/duel/duel_stats.hpp"
#include "core/opponents/parameter.hpp"
#include "session/move_pipeline.hpp"
#include "store/duel/duel_table.hpp"

namespace sg {

class Preferences;
class Records;

// Event: a match has started, or has been resumed after these rounds.
struct MatchStarted {
    std::vector<Round> rounds;
};
// Event: a change of settings has replaced the locked throw.
struct ThrowRelocked {};
// Event: the round is saved to disk, and may now be revealed.
struct RoundSaved {
    Round round;
    int streak = 0;
    std::optional<Reading> reading;
    Match match;                       // the state after the round
    std::optional<Notice> adjustment;  // how "Match me" changed the difficulty after the round
};
using DuelEvent = std::variant<MatchStarted, ThrowRelocked, RoundSaved>;

class LiveDuel {
public:
    // `asked_difficulty` comes from the command line, and replaces the setting for this Session. If `duel` is
    // a ladder match, it applies to that match too.
    LiveDuel(Duel duel, std::uint64_t seed, const Services& services, Records& records,
             Preferences& preferences, std::optional<int> asked_difficulty);

    const SharedRules& rules() const { return duel_.rules(); }
    // Returns the current match. Its score includes any round that is still being saved.
    const Match& match() const { return duel_.match(); }
    bool saving() const { return moves_.saving(); }
    // These two return saved rounds: all of this Session's under the current rules, and the current match's.
    const std::vector<Round>& visit_rounds() const { return visit_rounds_; }
    const std::vector<Round>& match_rounds() const { return match_rounds_; }
    // Returns the opponent's reasons in the current match, by round number.
    const std::map<int, Reading>& match_readings() const { return match_readings_; }
    const std::optional<RoundSaved>& last_saved() const { return last_saved_; }
    // Returns the salted hash of the opponent's locked throw.
    const std::string& locked_hash() const { return seal_.hash; }
    // Returns a leaderboard streak that this match extended and that has no initials yet, or null.
    const Streak* streak_to_sign() const;
    // Returns the next round's hint, if there is one: a throw that the opponent has not picked.
    std::optional<Throw> give_away() const { return match().winner() ? std::nullopt : duel_.give_away(); }
    std::optional<Taunt> taunt() const { return match().winner() ? std::nullopt : duel_.taunt(); }

    std::span<const Parameter> parameters() const;
    int parameter(int index) const { return duel_.values().at(index); }
    // True while this match can still earn a new crown. Changing the difficulty or the opponent would lose
    // that chance.
    bool tuning_costs_crown() const;
    // True if "Match me" is active. It is suspended during a match for a crown, even if the setting is on.
    bool match_me() const;
    // Returns the last change that "Match me" made to the difficulty.
    const std::optional<Notice>& last_adjustment() const { return last_adjustment_; }
    // Returns the difficulty at which a new match in this format would start.
    int opening_difficulty(Format format) const;
    bool opens_with_match_me(Format format) const;

    // Starts a match. A match for a crown uses full difficulty and default parameters, and suspends "Match
    // me".
    void start_match(Format format);
    // Returns the match that was left unfinished under the current rules, or null. It waits until a round of
    // another match is played. `route::Duel{.resume = true}` continues it.
    const Match* waiting_match() const { return waiting_ ? &waiting_->match : nullptr; }
    // Continues the waiting match, or starts a new one if there is none. Do not call it while `saving`.
    void resume_match();
    // Gives up the chance to resume the current match.
    void end_match();
    // Starts a match under `rules`, and shows the records of that rule set.
    void switch_rules(SharedRules rules);
    // Plays a round. Returns false and changes nothing if the match is over or the rules have no such throw.
    bool play(Throw thrown);
    void switch_opponent(std::string_view id);
    // These two change both the current match and the saved setting.
    void set_difficulty(int percent);
    void set_match_me(bool on);
    // Sets an opponent's parameter, clamped to its range. The value lasts until the opponent changes.
    void set_parameter(int index, int value);
    // Wipes what the Oracle knows of the player, under every rule set.
    void forget_player();

    std::vector<DuelEvent> take_events() { return std::exchange(events_, {}); }

private:
    bool crown_on_offer(Format format) const;
    // True while the match keeps the terms of a match for a crown, even if that crown is locked.
    bool on_crown_terms() const;
    bool starts_for_crown(Format format) const;
    // Sets the difficulty and parameters for the start of a match. Returns true if that locked a new throw.
    bool set_starting_difficulty();
    void announce_match();
    void load_waiting();
    void keep_for_resuming(const Round& round);
    Seal fresh_seal() const;
    void relock();
    void count(const RoundSaved& saved);

    Duel duel_;
    std::uint64_t seed_;
    Clock clock_;
    SaveQueue& saves_;
    MovePipeline moves_;
    Records& records_;
    Preferences& preferences_;
    bool difficulty_from_flag_;  // the command line set this ladder match's difficulty
    bool match_me_paused_ = false;
    // The last difficulty that "Match me" chose; the next match starts there.
    std::optional<int> matched_difficulty_;
    std::optional<Notice> last_adjustment_;
    std::int64_t match_id_;
    Seal seal_;
    DuelStats stats_;  // includes the rounds that are still being saved
    std::optional<RoundSaved> last_saved_;
    std::vector<Round> visit_rounds_;
    std::vector<Round> match_rounds_;
    std::optional<UnfinishedMatch> waiting_;
    std::map<int, Reading> match_readings_;
    std::vector<DuelEvent> events_;
};

}  // namespace sg
