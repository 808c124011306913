// Estimates how well a fight will end, for the rounds that lie beyond the track.
#pragma once

#include "lab/gauntlet/reading.hpp"

namespace sg::lab {

// Returns the slot of the ready special that would hit hardest.
std::optional<int> strongest_special(const gauntlet::Content& content, const gauntlet::Hero& hero);

class Outlook {
public:
    // Measures the build against this enemy.
    Outlook(const gauntlet::Content& content, const gauntlet::Hero& hero, gauntlet::Fight fight);

    // Returns about the health that the hero will have after the fight, plus the worth of its coins.
    double value(const gauntlet::Hero& hero, const gauntlet::Fight& fight, Cards cards) const;

private:
    double cost_to_finish(const gauntlet::Hero& hero, const gauntlet::Fight& fight, Cards cards) const;
    // Returns the damage that the hero has in hand: ready specials, and gadgets.
    double stored_damage(const gauntlet::Hero& hero, const gauntlet::Fight& fight) const;

    const gauntlet::Content& content_;
    int last_calm_round_;
    double hit_ = 0;   // the mean damage of a plain win against the exposed enemy
    double blow_ = 0;  // the mean cost of a plain loss, without fury
    std::array<double, gauntlet::Hero::most_skills> special_hits_{};
};

}  // namespace sg::lab
