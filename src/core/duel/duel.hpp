// A series of matches against the computer, which always picks its next throw before the player does.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "core/duel/match.hpp"
#include "core/duel/match_me.hpp"
#include "core/duel/rule_set.hpp"
#include "core/opponents/opponent.hpp"
#include "core/rng.hpp"

namespace sg {

// Returns the points for winning the next round of `match`, for which the opponent has picked `chosen`.
int stake_set_by(const Opponent& opponent, Throw chosen, const Match& match);

class Duel {
public:
    // How many rounds the Oracle remembers between launches of the game.
    static constexpr int remembered_rounds = 1000;

    // `memory` is the player's earlier rounds, oldest first, which the Oracle starts out knowing.
    Duel(std::string_view opponent, Format format, std::uint64_t seed,
         SharedRules rules = bare_classic_rules(), std::vector<Exchange> memory = {});

    const SharedRules& rules() const { return rules_; }
    const Match& match() const { return match_; }
    // Returns the opponent's reason for its last throw, if it gives reasons.
    const std::optional<Reading>& last_reading() const { return last_reading_; }
    // Returns the opponent's next throw, for the session to hash. Drawing and input code never get a Duel, so
    // they cannot see this throw.
    Throw locked_throw() const { return locked_; }
    // Returns this round's hint, if there is one: a throw that the opponent has not picked.
    std::optional<Throw> give_away() const { return give_away_; }
    // Returns what the opponent says before this round, if anything.
    std::optional<Taunt> taunt() const { return opponent_->taunt(locked_); }
    // Returns one value for each of the opponent's parameters.
    const std::vector<int>& values() const { return values_; }
    // Returns the reason, if the "Match me" setting changed the difficulty after the last round.
    const std::optional<Notice>& adjustment() const { return adjustment_; }

    void start_match(Format format);
    // Continues a match whose `rounds` were the last ones played, perhaps in an earlier launch.
    void resume(const Match& match, std::vector<Exchange> rounds);
    // Starts a new match under these rules. Opponents forget the player's history until `recall` is called.
    void switch_rules(SharedRules rules);
    // Plays one round against the locked throw, then locks the next one. The match must not be over.
    Round play(Throw thrown, Timestamp at);

    // Each of the next three functions locks a new throw, and marks a match in progress as custom. A new
    // opponent starts with its default parameters.
    void switch_opponent(std::string_view id);
    void set_difficulty(int percent);
    void set_values(std::vector<int> values);
    void set_match_me(bool on);
    void set_crown_locked(bool locked) { match_.crown_locked = locked; }

    // Sets the Oracle's memory to `rounds` plus the rounds of this Duel. If the Oracle is the opponent, it
    // locks a new throw.
    void recall(std::vector<Exchange> rounds);
    // Clears the Oracle's memory. If the Oracle is the opponent, it locks a new throw and a match in progress
    // becomes custom.
    void forget();

private:
    void rebuild_opponent();
    void follow_score();
    void restart_swing();
    void lock();
    void note_tuning();

    SharedRules rules_;
    Rng rng_;
    Match match_;
    std::vector<Exchange> history_;  // every round of this Duel, across rematches and opponents
    std::vector<Exchange> memory_;
    std::unique_ptr<Opponent> opponent_;
    std::vector<int> values_;
    bool match_me_ = false;
    Swing swing_;
    std::optional<Notice> adjustment_;
    Throw locked_ = Throw::Rock;
    std::optional<Throw> give_away_;
    bool locked_by_plan_ = true;
    std::optional<Reading> last_reading_;
};

}  // namespace sg
