// Where each part of the fight screen is, and the list of the parts that can take the focus.
#pragma once

#include "scenes/gauntlet/fight/fight_facts.hpp"

namespace sg::gauntlet {

// A part of the screen that explains itself when it has the focus.
struct Target {
    // clang-format off
    enum class Kind : std::uint8_t {
        Habit, Mark, Special, Gadget, Throw, Trick, Chip, Relic, Stake, Past, Tell, Meter, Armour, Fury, Clock, Rule,
    };
    // clang-format on

    Kind kind = Kind::Habit;
    int index = 0;  // position in its own list: suspects, forms, skills, gadgets, affixes, held relics,
                    // track or history
    int slot = 0;   // of a chip's skill
    bool operator==(const Target&) const = default;
};

struct PlacedTarget {
    Target target;
    Rect area;
};

namespace fight_area {

inline constexpr Vec2 arena{596, 234};
inline constexpr Rect hero_health{24, 54, 380, 34};
inline constexpr Rect foe_health{876, 54, 380, 34};
inline constexpr Rect face{950, 92, 192, 192};
inline constexpr Rect armour{1152, 124, 104, 36};
inline constexpr Rect fury{1152, 168, 104, 36};
inline constexpr Rect clock{1152, 212, 104, 36};
inline constexpr Rect meter{948, 284, 308, 66};
inline constexpr Rect rule{392, 96, 540, 30};
inline constexpr Rect family_heading{948, 354, 308, 30};
inline constexpr Rect explanation{24, 456, 908, 54};
inline constexpr float trick_words_width = 196;

Rect habit(const Fight& fight, int suspect);
// Where a form begins on the enemy's health bar, and the badge that hangs below, clear of the enemy's rule.
Rect notch(const Form& form);
Rect mark(const Form& form);
Rect skill(int slot);
Rect trick(int slot);
Rect gadget(int gadget);
Rect relic(int position);
Rect tell(Tell tell);
// Returns a place for each of a throw's affixes. When they are many, those that last longest get only a
// square.
std::vector<Rect> chips(const HeldSkill& held, int slot);

// The history and the track, side by side.
struct Timeline {
    explicit Timeline(const RunContext& run);

    // `round` is an index into the history.
    Rect past(int round) const;
    // Place 0 is this round's.
    Rect stake(int place) const;

    Rect whole;
    Rect now;            // this round: the enemy's unknown throw, and the stake
    int past_cells = 0;  // some may be empty
    int places = 0;      // on the track, including those that a rule hides
    int first_shown = 0;

private:
    int round_;
    float ahead_width_ = 0;
};

}  // namespace fight_area

// A part that lies inside another comes after it.
std::vector<PlacedTarget> targets_of(const RunContext& run);

}  // namespace sg::gauntlet
