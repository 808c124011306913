// The hidden state of a fight: how the enemy picks its throw, always before the player does.
#pragma once

#include <memory>

#include "core/gauntlet/fight.hpp"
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
    // `watched` is the run's rounds so far. Only the Oracle uses it.
    EnemyAi(const Content& content, int enemy, std::uint64_t seed, std::span<const Exchange> watched);
    ~EnemyAi();

    // Picks the enemy's next throw, and writes the hints about it to `fight`.
    void lock(const Hero& hero, Fight& fight);
    // Rewrites the hints after a change in the overlay. Uses no random numbers.
    void show_tells(const Hero& hero, Fight& fight) const;
    // Replaces the Oracle's prediction with a saved one. Replays need this, because the model may have
    // changed.
    void recall(Foresight foresight) { foresight_ = foresight; }
    void observe(Exchange throws);

    Throw locked() const;
    bool feinting() const { return feinting_ && !sure(); }
    const std::optional<Foresight>& foresight() const { return foresight_; }

private:
    // True if the Oracle shows its prediction (a "prophecy"). It then never feints, so the player can rely on
    // it.
    bool sure() const { return foresight_ && foresight_->sure; }

    const Content& content_;
    const Enemy& enemy_;
    Rng rng_;
    Rng give_away_rng_;  // a separate stream, so that the difficulty never changes a throw
    Throw pet_;
    std::unique_ptr<Oracle> oracle_;
    std::optional<Foresight> foresight_;
    std::optional<Throw> sign_;
    Throw habitual_ = Throw::Rock;
    bool feinting_ = false;
    int feint_steps_ = 1;
    int rule_out_steps_ = 1;
    int gives_away_up_to_ = 0;  // at this difficulty or lower, this round reveals a throw that was not picked
};

}  // namespace sg::gauntlet
