#include "scenes/vault/hunt/hunt_words.hpp"

#include <cstdlib>

namespace sg {
namespace {

std::string hunch_id(Hunch hunch) {
    const bool yes = hunch.group > 0;
    switch (hunch.habit) {
        case PickHabit::Number: return "number";
        case PickHabit::LastDigit: return "last_digit";
        case PickHabit::Decade:
        case PickHabit::Half: return "between";
        case PickHabit::Step: return hunch.group == 0 ? "same" : std::string("step_") + (yes ? "up" : "down");
        case PickHabit::Crossing: return yes ? "crossed" : "stayed";
        case PickHabit::LastPlan: return yes ? "in_plan" : "out_of_plan";
        case PickHabit::Fresh: break;
    }
    return yes ? "fresh" : "familiar";
}

std::string group_words(const Catalogue& text, std::string_view section, const HuntRemark& about) {
    const int width = about.habit == PickHabit::Half ? 50 : 10;
    return text.in(section, hunch_id({about.habit, about.group}),
                   {{"times", about.count},
                    {"of", about.of},
                    {"number", std::abs(about.group)},
                    {"low", about.group * width + 1},
                    {"high", (about.group + 1) * width}});
}

}  // namespace

std::string remark_text(const Catalogue& text, const HuntRemark& remark) {
    return group_words(text, "hunt.remark", remark);
}

std::string bet_text(const Catalogue& text, std::span<const Hunch> hunches,
                     const std::optional<HuntRemark>& remark) {
    if (hunches.empty()) return text("hunt.bet.none");
    const auto clause = [&](std::size_t index) {
        return group_words(text, "hunt.hunch", {hunches[index].habit, hunches[index].group});
    };
    if (remark && hunches.front() == Hunch{remark->habit, remark->group})
        return text("hunt.bet.backed", {{"first", clause(0)}, {"remark", remark_text(text, *remark)}});
    if (hunches.size() == 1) return text("hunt.bet.one", {{"first", clause(0)}});
    if (hunches.size() == 2) return text("hunt.bet.two", {{"first", clause(0)}, {"second", clause(1)}});
    return text("hunt.bet.three", {{"first", clause(0)}, {"second", clause(1)}, {"third", clause(2)}});
}

std::string watching_text(const Catalogue& text, PickHabit habit) {
    constexpr std::array ids{"number", "last_digit", "decade",    "step",
                             "half",   "crossing",   "last_plan", "fresh"};
    static_assert(ids.size() == all_pick_habits.size());
    return text("hunt.watching", {{"habit", text.in("hunt.habit", ids[static_cast<std::size_t>(habit)])}});
}

}  // namespace sg
