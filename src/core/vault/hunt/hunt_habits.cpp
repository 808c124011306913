#include "core/vault/hunt/hunt_habits.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace sg {
namespace {

// A habit is named only if a random player would show it, in any of its groups, less often than this.
constexpr double most_remark_luck = 0.015;
constexpr std::array remark_windows{3, 5, 11, 19};

int decade_of_pick(int number) {
    return (number - 1) / 10;
}

int half_of_pick(int number) {
    return number > hunt_range.midpoint() ? 1 : 0;
}

bool is_fresh_pick(int number, PastHunts past) {
    return std::ranges::none_of(
        past.last(std::min<std::size_t>(3, past.size())), [&](const HuntRound& round) {
            return round.secret % 10 == number % 10 || decade_of_pick(round.secret) == decade_of_pick(number);
        });
}

// Returns the share of the range that is in the group, which is the chance that a random pick is.
double share_of_group(PickHabit habit, int group, PastHunts past) {
    int members = 0;
    for (int number = hunt_range.low; number <= hunt_range.high; ++number)
        members += pick_group(habit, number, past) == group ? 1 : 0;
    return static_cast<double>(members) / hunt_range.size();
}

// Returns the chance of `count` or more successes in `tries`.
double chance_of_at_least(int count, int tries, double chance) {
    double sum = 0;
    double ways = 1;
    for (int successes = tries; successes >= count; --successes) {
        sum += ways * std::pow(chance, successes) * std::pow(1 - chance, tries - successes);
        ways = ways * successes / (tries - successes + 1);
    }
    return sum;
}

std::optional<int> group_of_round(PickHabit habit, PastHunts rounds, std::size_t index) {
    return pick_group(habit, rounds[index].secret, rounds.first(index));
}

HuntRemark count_picks(PickHabit habit, int group, PastHunts rounds, int window) {
    HuntRemark remark{habit, group, 0, std::min(window, static_cast<int>(rounds.size()))};
    for (std::size_t index = rounds.size() - remark.of; index < rounds.size(); ++index)
        remark.count += group_of_round(habit, rounds, index) == group ? 1 : 0;
    return remark;
}

// Returns about how often a random player would show a pattern as strong as this one, in any group.
double luck_of_remark(const HuntRemark& remark, PastHunts past) {
    if (remark.count < 2) return 1;
    // A group can be small in one round and large in another. Use the largest, so as never to overstate.
    double share = 0;
    for (std::size_t index = past.size() - remark.of; index < past.size(); ++index)
        share = std::max(share, share_of_group(remark.habit, remark.group, past.first(index)));
    return chance_of_at_least(remark.count, remark.of, share) / share;
}

std::set<int> recent_groups(PickHabit habit, PastHunts past) {
    std::set<int> groups;
    const std::size_t window = std::min<std::size_t>(remark_windows.back(), past.size());
    for (std::size_t index = past.size() - window; index < past.size(); ++index)
        if (const std::optional<int> group = group_of_round(habit, past, index)) groups.insert(*group);
    return groups;
}

}  // namespace

std::optional<int> pick_group(PickHabit habit, int number, PastHunts past) {
    if (habit == PickHabit::Number) return number;
    if (habit == PickHabit::LastDigit) return number % 10;
    if (habit == PickHabit::Decade) return decade_of_pick(number);
    if (habit == PickHabit::Half) return half_of_pick(number);
    if (past.empty()) return std::nullopt;
    const HuntRound& last = past.back();
    if (habit == PickHabit::Step) return number - last.secret;
    if (habit == PickHabit::Crossing)
        return static_cast<int>(half_of_pick(number) != half_of_pick(last.secret));
    if (habit == PickHabit::LastPlan) return static_cast<int>(last.plan.covers(number));
    return static_cast<int>(is_fresh_pick(number, past));
}

bool plan_leans_on(const HuntPlan& plan, PickHabit habit, int group, PastHunts past) {
    const auto covered = std::ranges::count_if(
        plan.numbers, [&](int number) { return pick_group(habit, number, past) == group; });
    return static_cast<double>(covered) / HuntPlan::size > share_of_group(habit, group, past);
}

std::optional<HuntRemark> remark_on(PastHunts rounds) {
    if (rounds.empty()) return std::nullopt;
    const PastHunts past = rounds.first(rounds.size() - 1);
    std::optional<HuntRemark> clearest;
    double least_luck = most_remark_luck;
    for (const PickHabit habit : all_pick_habits)
        for (const int group : recent_groups(habit, past)) {
            if (!plan_leans_on(rounds.back().plan, habit, group, past)) continue;
            for (const int window : remark_windows) {
                const HuntRemark seen = count_picks(habit, group, past, window);
                const double luck = luck_of_remark(seen, past);
                if (luck >= least_luck) continue;
                least_luck = luck;
                clearest = count_picks(habit, group, rounds, seen.of + 1);
            }
        }
    return clearest;
}

}  // namespace sg
