// A fight as the player sees it, and what a pair of throws does to it. Nothing here is random.
#pragma once

#include "core/gauntlet/hero.hpp"

namespace sg::gauntlet {

// An enemy as it stands in one fight.
struct Foe {
    static constexpr int most_health = 99'999;
    static constexpr int most_damage = 999;

    int enemy = 0;
    Stop rank = Stop::Fight;
    int health = 0;
    int max_health = 0;
    int armour = 0;
    std::array<int, 3> damage{};  // by its own Throw
    int cunning = 0;

    bool wounded() const { return 2 * health <= max_health; }
};

struct Fight {
    Foe foe;
    std::vector<FightRound> rounds;
    int streak = 0;  // wins toward the next crit
    bool habit_learned = false;
    std::optional<int> armed;  // a special's slot
    // The coming round's tells.
    std::optional<Throw> sign;
    std::optional<Throw> prophecy;  // the player's throw that the Oracle is sure of, and is answering
    std::optional<Throw> ruled_out;
};

// What one round does. The screen shows it before the throw and after it.
struct Blow {
    Outcome outcome = Outcome::Draw;
    int dealt = 0;       // after armour
    int by_special = 0;  // of `dealt`
    int blocked = 0;     // by armour
    int taken = 0;
    int toll = 0;
    int healed = 0;
    bool crit = false;
    bool baited = false;       // a crit from turning the Oracle's prophecy against it
    bool recharging = false;   // and so weaker
    std::optional<int> fired;  // a special's slot
};

// The conditions that hold now; with `mine`, also those that throwing it would meet.
Moment moment_of(const Hero& hero, const Fight& fight, std::optional<Throw> mine = {});
Blow forecast(const Content& content, const Hero& hero, const Fight& fight, Exchange throws);
// Does what `forecast` says, adds the round to the history, and moves every cooldown on.
Blow strike(const Content& content, Hero& hero, Fight& fight, Exchange throws);
bool can_rule_out(const Content& content, const Hero& hero, const Fight& fight);

}  // namespace sg::gauntlet
