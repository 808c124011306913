// The hidden state of a fight: the habit in force, the stakes to come, and the throw, which is
// always picked before the player's.
#pragma once

#include <deque>
#include <memory>

#include "core/gauntlet/fight/fight.hpp"
#include "core/rng.hpp"

namespace sg {
class Oracle;
}

namespace sg::gauntlet {

// The Oracle's prediction of the player's throw for one round.
struct Foresight {
    Throw expected = Throw::Rock;
    bool sure = false;
    bool operator==(const Foresight&) const = default;
};

class EnemyAi {
public:
    // `watched` is the run's rounds so far. Only an enemy that prophesies uses it.
    EnemyAi(const Content& content, int enemy, std::uint64_t seed, std::span<const Exchange> watched);
    ~EnemyAi();

    // Draws a habit other than the one in force, and strikes off the suspects that the player knows to be
    // false.
    void change_habit(const Hero& hero, Fight& fight);
    // Writes the fight's warm-ups. Call it after the first `change_habit`.
    void warm_up(const Hero& hero, Fight& fight);
    // Starts a round: extends the track, picks the next throw, and deals the tricks.
    void lock(const Hero& hero, Fight& fight);
    // Writes the hints about that throw to `fight`. Uses no random numbers, so it can follow any change.
    void show_tells(const Hero& hero, Fight& fight) const;
    // Replaces the Oracle's prediction with a saved one. Replays need this, because the model may have
    // changed.
    void recall(Foresight foresight) { foresight_ = foresight; }
    void observe(Exchange throws);

    int habit() const { return habit_; }
    Throw locked(const Fight& fight) const;
    const std::optional<Foresight>& foresight() const { return foresight_; }

private:
    std::vector<FightRound> spar(const Hero& hero, const Fight& fight);
    Stake next_stake();
    bool family_uses(const Fight& fight, Source source) const;

    const Content& content_;
    const Enemy& enemy_;
    // Separate streams, so that neither the build nor the difficulty changes what a seed's enemy does.
    Rng habit_rng_;
    Rng track_rng_;
    Rng round_rng_;
    Rng trick_rng_;
    std::deque<Stake> stakes_;
    std::unique_ptr<Oracle> oracle_;
    std::optional<Foresight> foresight_;
    int habit_ = -1;
    Throw sign_ = Throw::Rock;
    int rule_out_steps_ = 1;
    int gives_away_up_to_ = 0;  // at this difficulty or lower, this round reveals a throw that was not picked
};

}  // namespace sg::gauntlet
