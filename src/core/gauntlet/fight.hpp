// The visible state of a fight, and the effect of one round on it. Nothing here is random.
#pragma once

#include "core/duel/match.hpp"
#include "core/gauntlet/hero.hpp"

namespace sg::gauntlet {

// An enemy's current stats in a fight.
struct Foe {
    static constexpr int most_health = 99'999;
    static constexpr int most_damage = 999;

    int enemy = 0;
    Stop rank = Stop::Fight;
    int health = 0;
    int max_health = 0;
    int armour = 0;
    std::array<int, 3> damage{};  // indexed by the enemy's Throw
    int cunning = 0;

    bool wounded() const { return 2 * health <= max_health; }
};

// Returns an enemy's damage scaled by the difficulty and rounded up: full damage at 100%, half at 0%.
constexpr int softened(int damage, int difficulty) {
    return (damage * (100 + difficulty) + 199) / 200;
}

struct Fight {
    Foe foe;
    std::vector<FightRound> rounds;
    int streak = 0;  // wins toward the next crit
    bool habit_learned = false;
    std::optional<int> armed;  // slot of the armed special
    // The next three fields are hints about the enemy's next throw.
    std::optional<Throw> sign;
    std::optional<Throw> prophecy;  // the player's throw that the Oracle expects and will counter
    // A throw that the enemy has not picked, revealed by a skill or by low difficulty.
    std::optional<Throw> ruled_out;
    int difficulty = full_difficulty;
};

// The effects of one round. Used both for the forecast before a throw and for the result.
struct Blow {
    Outcome outcome = Outcome::Draw;
    int dealt = 0;       // after armour
    int by_special = 0;  // the part of `dealt` that came from the special
    int blocked = 0;     // damage stopped by armour
    int taken = 0;
    int toll = 0;
    int healed = 0;
    bool crit = false;
    bool baited = false;       // a crit, earned by beating the throw that the Oracle's prophecy implied
    bool recharging = false;   // the throw was on cooldown, so it dealt less
    std::optional<int> fired;  // slot of the special that fired
};

// Returns the conditions that are true now. Those that depend on the player's throw need `mine`.
Moment moment_of(const Hero& hero, const Fight& fight, std::optional<Throw> mine = {});
Blow forecast(const Content& content, const Hero& hero, const Fight& fight, Exchange throws);
// Applies the result of `forecast`, adds the round to the history, and advances every cooldown.
Blow strike(const Content& content, Hero& hero, Fight& fight, Exchange throws);
bool can_rule_out(const Content& content, const Hero& hero, const Fight& fight);

}  // namespace sg::gauntlet
