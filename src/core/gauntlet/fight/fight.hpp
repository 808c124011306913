// The visible state of a fight. It never says which habit is in force until the player has called it.
#pragma once

#include "core/duel/match.hpp"
#include "core/gauntlet/hero.hpp"

namespace sg::gauntlet {

// An enemy's current stats in a fight.
struct Foe {
    static constexpr int most_health = 99'999;
    static constexpr int most_damage = 999;
    static constexpr int longest_meter = 8;

    int enemy = 0;
    Stop rank = Stop::Fight;
    int health = 0;
    int max_health = 0;
    int armour = 0;
    int damage = 0;
    int meter = 3;  // the suspicion at which it changes its habit
    int form = 0;
    bool operator==(const Foe&) const = default;
};

// The parts of a fight that are in play. A player's first run brings them in over three fights, and tricks in
// a fourth.
enum class Parts : std::uint8_t { Habit, CallAndTrack, All };

// One card of the enemy's family.
struct Suspect {
    int habit = 0;
    bool struck = false;  // known not to be in force
    bool operator==(const Suspect&) const = default;
};

// Indexes into Content::tricks, by Throw.
using Tricks = std::array<int, all_throws.size()>;

struct Fight {
    static constexpr int warm_ups = 2;

    Foe foe;
    Parts parts = Parts::All;
    bool deals_tricks = false;
    int difficulty = full_difficulty;
    // Starts with warm-ups, in which the enemy kept its habit but nobody was hurt. So the first round is a
    // deduction and not a guess.
    std::vector<FightRound> history = std::vector<FightRound>(warm_ups);
    std::vector<Stake> track;  // this round's stake, then those that can be seen ahead
    int suspicion = 0;
    int fury = 0;
    int changes = 0;  // times that the suspicion has filled
    int block = 0;    // health that blows must take first

    std::vector<Suspect> suspects;
    int habit_since = 1;     // index in `history` of the first round that is evidence for the habit in force
    bool miscalled = false;  // in this round; one call a round keeps a player from trying every card
    std::optional<int> exposed;  // index of the suspect that was rightly called

    std::optional<Tricks> tricks;                   // this round's
    std::optional<int> armed;                       // slot of the armed special
    std::array<int, all_gadgets.size()> gadgets{};  // uses left
    std::optional<Throw> confiscated;

    // Hints about the enemy's next throw.
    std::optional<Throw> sign;
    std::optional<Throw> prophecy;   // the player's throw that the Oracle expects
    std::optional<Throw> ruled_out;  // a throw that it has not picked
    bool peeked = false;

    int seen() const { return static_cast<int>(history.size()); }
    int round() const { return seen() - warm_ups + 1; }  // from 1
    // Returns how many rounds show the habit in force.
    int evidence() const { return seen() - habit_since; }
    std::span<const FightRound> rounds() const { return std::span(history).subspan(warm_ups); }
    Stake stake() const { return track.empty() ? Stake::Plain : track.front(); }
    std::optional<int> trick_of(Throw thrown) const {
        return tricks ? std::optional((*tricks)[index_of(thrown)]) : std::nullopt;
    }
    bool can_call() const { return parts != Parts::Habit && !exposed && !miscalled && suspects.size() > 1; }
    // True if the enemy is sure of the player, and shows it. The player then knows its throw.
    bool is_baited() const { return prophecy && suspects.size() == 1; }
    bool operator==(const Fight&) const = default;
};

// Returns what the habit would have the enemy throw now, before any feint. Returns nothing if that depends on
// a prophecy that is not shown.
std::optional<Throw> habit_says(const Content& content, const Fight& fight, int habit);
// True if the habit agrees with every round since the last change of habit.
bool fits_history(const Content& content, const Fight& fight, int habit);

}  // namespace sg::gauntlet
