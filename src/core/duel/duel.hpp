// A sitting of matches against the machine, which always has its next throw locked in.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"
#include "core/opponents/opponent.hpp"
#include "core/rng.hpp"

namespace sg {

class Duel {
public:
    // How many rounds the Oracle carries from one sitting to the next.
    static constexpr int remembered_rounds = 1000;

    // `memory` is what the Oracle knows of the player, oldest first; with none, it meets a stranger.
    Duel(std::string_view opponent, Format format, std::uint64_t seed,
         SharedRules rules = bare_classic_rules(), std::vector<Exchange> memory = {});

    const SharedRules& rules() const { return rules_; }
    const Match& match() const { return match_; }
    // Why the opponent threw as it did in the last round, if it can say.
    const std::optional<Reading>& last_reading() const { return last_reading_; }
    // For the session to seal. Nothing that draws or plays is ever handed a Duel.
    Throw locked_throw() const { return locked_; }

    void start_match(Format format);
    // Starts a match under them. No opponent knows anything of the player, until `recall`.
    void switch_rules(SharedRules rules);
    // Answers the locked throw and locks the next. The match must not be over.
    Round play(Throw thrown, Timestamp at);

    // Each locks a new throw, and makes a match under way custom.
    void switch_opponent(std::string_view id);
    void set_difficulty(int percent);

    // The Oracle then knows these rounds, followed by those of this sitting. As the opponent, it locks anew.
    void recall(std::vector<Exchange> rounds);
    // The Oracle meets a stranger. As the opponent, it locks anew, which makes a match under way custom.
    void forget();

private:
    void lock();
    void note_tuning();

    SharedRules rules_;
    Rng rng_;
    Match match_;
    std::vector<Exchange> history_;  // the whole sitting: opponents see across rematches and switches
    std::vector<Exchange> memory_;
    std::unique_ptr<Opponent> opponent_;
    Throw locked_ = Throw::Rock;
    bool locked_by_plan_ = true;
    std::optional<Reading> last_reading_;
};

}  // namespace sg
