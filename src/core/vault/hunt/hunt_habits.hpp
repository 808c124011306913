// The habits that the hunter looks for in a player's secrets, and what it can truly say about them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/vault/hunt/hunt.hpp"

namespace sg {

// Each habit sorts the numbers into groups. A player has the habit if some group gets more than its share.
enum class PickHabit : std::uint8_t {
    Number,     // the group is the number itself
    LastDigit,  // 0 to 9
    Decade,     // 0 for 1-10, up to 9 for 91-100
    Step,       // the number minus the previous secret
    Half,       // 0 for 1-50, 1 for 51-100
    Crossing,   // 1 if in the other half from the previous secret
    LastPlan,   // 1 if the previous plan covered it
    Fresh,      // 1 if none of the previous three secrets has its last digit or its decade
};

inline constexpr std::array all_pick_habits{PickHabit::Number,   PickHabit::LastDigit, PickHabit::Decade,
                                            PickHabit::Step,     PickHabit::Half,      PickHabit::Crossing,
                                            PickHabit::LastPlan, PickHabit::Fresh};

using PastHunts = std::span<const HuntRound>;  // oldest first

// Returns the group of `number` as the next secret after `past`, from -99 to 100. Returns nothing if the
// habit needs an earlier round and there is none.
std::optional<int> pick_group(PickHabit habit, int number, PastHunts past);

// Returns true if the group has a larger share of the plan than of the range.
bool plan_leans_on(const HuntPlan& plan, PickHabit habit, int group, PastHunts past);

// "`count` of your last `of` secrets were in `group`."
struct HuntRemark {
    PickHabit habit = PickHabit::Number;
    int group = 0;
    int count = 0;
    int of = 0;

    bool operator==(const HuntRemark&) const = default;
};

// Explains the plan of the last round: returns the clearest habit that showed before that round and that the
// plan leant on. The counts include the last round. Returns nothing if chance could explain them all.
std::optional<HuntRemark> remark_on(PastHunts rounds);

}  // namespace sg
