// The player's character in a run: health, level, skills and their affixes.
#pragma once

#include "core/gauntlet/content.hpp"

namespace sg::gauntlet {

struct Attached {
    static constexpr int permanent = 0;

    int affix = 0;
    int rounds = permanent;  // rounds left, including the next one

    bool timed() const { return rounds != permanent; }
    bool operator==(const Attached&) const = default;
};

struct HeldSkill {
    // The most permanent affixes that cards can give one skill. This leaves room on screen for timed affixes
    // too.
    static constexpr int most_drafted = 6;
    static constexpr int most_affixes = 9;

    int skill = 0;
    int level = 1;
    int wait = 0;  // rounds until it is ready
    std::vector<Attached> affixes;

    bool is_special() const { return skill >= Content::first_special; }
    bool ready() const { return wait == 0; }
    bool full() const { return std::ssize(affixes) >= most_affixes; }
    bool operator==(const HeldSkill&) const = default;
};

struct Hero {
    static constexpr int most_skills = 6;

    int health = 0;
    int max_health = 0;
    int level = 1;
    int experience = 0;  // toward the next level
    int rerolls = 0;
    std::vector<HeldSkill> skills;  // by slot: the three throws in their order, then specials
    bool operator==(const Hero&) const = default;
};

// The set of conditions that are true in one round.
class Moment {
public:
    void add(When when, bool holds = true) { bits_ |= (holds ? 1U : 0U) << static_cast<unsigned>(when); }
    bool has(When when) const { return (bits_ >> static_cast<unsigned>(when) & 1U) != 0; }

private:
    unsigned bits_ = 1;  // When::Always is always set
};

// A skill's stats and rules at one moment.
struct SkillProfile {
    Stats stats;
    std::array<int, rule_ids.size()> amounts{};  // indexed by Rule; each is the sum over all effects
    int hurt_percent = 100;

    int operator[](Rule rule) const { return amounts[static_cast<int>(rule)]; }
};

Hero new_hero(const Content& content);
SkillProfile profile_of(const Content& content, const HeldSkill& held, Moment moment = {});
bool fits(const Affix& affix, const HeldSkill& held);
// Takes one round off each timed affix. Removes and returns those that expired.
std::vector<Attached> age_affixes(HeldSkill& held);
int experience_needed(const Balance& balance, int level);

}  // namespace sg::gauntlet
