// The hidden half of a fight: how the enemy picks its throw, always before the player does.
#pragma once

#include <memory>

#include "core/gauntlet/fight.hpp"
#include "core/rng.hpp"

namespace sg {
class Oracle;
}

namespace sg::gauntlet {

// What the Oracle's model made of the player before one round.
struct Foresight {
    Throw expected = Throw::Rock;
    bool sure = false;
    bool operator==(const Foresight&) const = default;
};

class Mind {
public:
    // Only the Oracle has a use for `watched`, the run's rounds so far.
    Mind(const Content& content, int enemy, std::uint64_t seed, std::span<const Exchange> watched);
    ~Mind();

    // Fixes the next throw, and puts its tells on the fight.
    void lock(const Hero& hero, Fight& fight);
    // Shows the tells again after the overlay changed something. It draws nothing new.
    void show_tells(const Hero& hero, Fight& fight) const;
    // For a replay: takes the Oracle's saved reading in place of today's model's.
    void recall(Foresight foresight) { foresight_ = foresight; }
    void observe(Exchange throws);

    Throw locked() const;
    bool feinting() const { return feinting_ && !sure(); }
    const std::optional<Foresight>& foresight() const { return foresight_; }

private:
    // A prophecy is always honest, or baiting would be a gamble.
    bool sure() const { return foresight_ && foresight_->sure; }

    const Content& content_;
    const Enemy& enemy_;
    Rng rng_;
    Throw pet_;
    std::unique_ptr<Oracle> oracle_;
    std::optional<Foresight> foresight_;
    std::optional<Throw> sign_;
    Throw habitual_ = Throw::Rock;
    bool feinting_ = false;
    int feint_steps_ = 1;
    int rule_out_steps_ = 1;
};

}  // namespace sg::gauntlet
