// The rules of a fight: what a round, a call and a gadget do. Nothing here is random.
#pragma once

#include "core/gauntlet/fight/payout.hpp"

namespace sg::gauntlet {

// The effects of one round or call. Used both for the forecast before it and for the result.
struct Blow {
    Outcome outcome = Outcome::Draw;  // a right call is a win, and a wrong one a loss
    int dealt = 0;
    int mended = 0;   // health that the enemy regains
    int taken = 0;    // from the enemy's blows, after the block
    int blocked = 0;  // stopped by the block
    int toll = 0;
    int healed = 0;
    int coins = 0;
    int suspicion = 0;  // the meter afterwards; full if `fills`
    bool crit = false;
    bool baited = false;  // a crit, earned by beating the throw that the Oracle's prophecy implied
    bool fills = false;   // the suspicion fills, so the enemy changes its habit
    bool capped = false;  // the hit stops short, at a mark on the enemy's health bar
    bool cursed = false;
    bool knockout = false;     // the enemy falls
    bool lethal = false;       // the player's health runs out, unless they are revived
    std::optional<int> fired;  // slot of the special that fired
};

// A blow, and what only its result can tell.
struct BlowReport {
    Blow blow;
    std::vector<PayoutStep> steps;  // the last total is `blow.dealt`
    std::vector<Chip> gained;
    std::vector<Chip> expired;
    bool revived = false;
    bool new_form = false;

    bool ends_habit() const { return blow.fills || new_form; }
};

// Returns the enemy's damage in a lost round at this stake, with its fury and before the player's guard.
int enemy_blow(const Content& content, const Fight& fight, Stake stake);
// Returns the first round after which the enemy gains fury each round.
int last_calm_round(const Content& content, const Hero& hero, const Fight& fight);
// Returns the outcome of two throws before any affix, under this enemy's rules.
Outcome outcome_of(const Content& content, const Hero& hero, const Fight& fight, Exchange throws);
// Returns the form that the enemy has at this health.
int form_at(const Content& content, const Foe& foe, int health);
bool can_rule_out(const Content& content, const Hero& hero, const Fight& fight);

// Readies the gadgets, and sets off the rules for a fight's start. The fight needs only its foe.
std::vector<Chip> begin_fight(const Content& content, Hero& hero, Fight& fight);

Blow forecast(const Content& content, const Hero& hero, const Fight& fight, Exchange throws);
// Applies the forecast, and moves the history, the track, the cooldowns and the clock on by a round. If the
// habit ends, no suspect is struck afterwards. Leave out the steps, for speed, where nobody will see them.
BlowReport strike(const Content& content, Hero& hero, Fight& fight, Exchange throws, bool with_steps = true);

// Returns how late a call made now is, as an index into Balance::call_damage.
int call_lateness(const Fight& fight);
Blow forecast_call(const Content& content, const Hero& hero, const Fight& fight, bool right);
BlowReport call(const Content& content, Hero& hero, Fight& fight, int suspect, bool right);

// True if the gadget, an index into `all_gadgets`, has a use left and would change something.
bool can_use(const Fight& fight, int gadget);
void use(Fight& fight, int gadget);

// Applies the totals' rules that need no fight: health, coins and rerolls.
void apply_to_hero(Hero& hero, const Totals& totals);

}  // namespace sg::gauntlet
