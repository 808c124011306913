#include "core/vault/hunt/hunter.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

namespace sg {
namespace {

// Each round, older picks keep this much of their weight.
constexpr double pick_fading = 0.96;
// Each predictor starts as if it had seen this many random picks, so that one pick does not convince it.
constexpr double imagined_picks = 4;
// Each round, this much trust is shared out evenly, so that a new habit can take over.
constexpr double shared_trust = 0.04;
constexpr std::size_t most_hunches = 3;
// A lesser hunch is named only if it has this share of the heaviest one's weight.
constexpr double least_hunch_share = 0.5;

// Predicts from one habit, by comparing how often each group was picked with how often chance would pick it.
class PickPredictor {
public:
    // Returns the odds of the secret that follows `past`.
    const PickOdds& predict(PickHabit habit, PastHunts past) {
        shares_.fill(0);
        for (int index = 0; index < hunt_range.size(); ++index) {
            const std::optional<int> group = pick_group(habit, hunt_range.low + index, past);
            slot_of_[index] = group ? *group + hunt_range.size() : no_group;
            shares_[slot_of_[index]] += 1.0 / hunt_range.size();
        }
        for (int index = 0; index < hunt_range.size(); ++index) {
            const int slot = slot_of_[index];
            const double imagined = imagined_picks * shares_[slot];
            odds_[index] = (picked_[slot] + imagined) / (expected_[slot] + imagined);
        }
        const double total = std::accumulate(odds_.begin(), odds_.end(), 0.0);
        for (double& odds : odds_) odds /= total;
        return odds_;
    }

    // Counts the secret that followed the last prediction.
    void learn(int secret) {
        for (int slot = 0; slot < slots; ++slot) {
            picked_[slot] *= pick_fading;
            expected_[slot] = expected_[slot] * pick_fading + shares_[slot];
        }
        picked_[slot_of_[secret - hunt_range.low]] += 1;
    }

private:
    // A slot is a group moved up so that it is positive.
    static constexpr int slots = 2 * hunt_range.size() + 1;
    static constexpr int no_group = 0;

    std::array<int, hunt_range.size()> slot_of_{};
    std::array<double, slots> shares_{};
    std::array<double, slots> picked_{};
    std::array<double, slots> expected_{};
    PickOdds odds_{};
};

struct HabitForecast {
    PickHabit habit;
    double trust;
    PickOdds odds;
};

std::vector<HabitForecast> forecast_by_habit(PastHunts past) {
    constexpr std::size_t habits = all_pick_habits.size();
    past = past.last(std::min<std::size_t>(hunter_memory, past.size()));
    std::vector<PickPredictor> predictors(habits);
    std::vector<double> trust(habits, 1.0 / habits);
    for (std::size_t round = 0; round < past.size(); ++round) {
        const int secret = past[round].secret;
        for (std::size_t habit = 0; habit < habits; ++habit) {
            trust[habit] *=
                predictors[habit].predict(all_pick_habits[habit], past.first(round))[secret - hunt_range.low];
            predictors[habit].learn(secret);
        }
        const double total = std::accumulate(trust.begin(), trust.end(), 0.0);
        for (double& share : trust) share = (1 - shared_trust) * share / total + shared_trust / habits;
    }

    std::vector<HabitForecast> forecasts;
    forecasts.reserve(habits);
    for (std::size_t index = 0; index < habits; ++index) {
        const PickHabit habit = all_pick_habits[index];
        forecasts.push_back({habit, trust[index], predictors[index].predict(habit, past)});
    }
    return forecasts;
}

// Returns, for each group, how much probability the habit added to the plan's numbers, beyond chance.
std::map<int, double> weigh_groups(const HabitForecast& forecast, const HuntPlan& plan, PastHunts past) {
    std::map<int, double> weights;
    for (const int number : plan.numbers)
        if (const std::optional<int> group = pick_group(forecast.habit, number, past))
            weights[*group] +=
                forecast.trust * (forecast.odds[number - hunt_range.low] - 1.0 / hunt_range.size());
    return weights;
}

// A group that was never picked can rise just because others fell. That is not a hunch about the player.
bool showed_before(Hunch hunch, PastHunts past) {
    for (std::size_t index = 0; index < past.size(); ++index)
        if (pick_group(hunch.habit, past[index].secret, past.first(index)) == hunch.group) return true;
    return false;
}

}  // namespace

PickOdds predict_pick(PastHunts past) {
    PickOdds mixed{};
    for (const HabitForecast& forecast : forecast_by_habit(past))
        for (std::size_t index = 0; index < mixed.size(); ++index)
            mixed[index] += forecast.trust * forecast.odds[index];
    return mixed;
}

std::vector<Hunch> hunches_behind(const HuntPlan& plan, PastHunts past) {
    // Weights are compared in whole millionths, so that rounding errors neither make a hunch nor break a tie.
    std::multimap<int, Hunch, std::greater<>> ranked;
    for (const HabitForecast& forecast : forecast_by_habit(past))
        for (const auto& [group, weight] : weigh_groups(forecast, plan, past)) {
            const int millionths = static_cast<int>(std::lround(weight * 1e6));
            if (millionths > 0 && showed_before({forecast.habit, group}, past) &&
                plan_leans_on(plan, forecast.habit, group, past))
                ranked.emplace(millionths, Hunch{forecast.habit, group});
        }
    std::vector<Hunch> hunches;
    for (const auto& [weight, hunch] : ranked) {
        if (hunches.size() == most_hunches || weight < least_hunch_share * ranked.begin()->first) break;
        if (std::ranges::count(hunches, hunch.habit, &Hunch::habit) == 0) hunches.push_back(hunch);
    }
    return hunches;
}

HuntPlan plan_hunt(PastHunts past, Rng& rng) {
    const PickOdds odds = predict_pick(past);
    std::array<int, hunt_range.size()> numbers{};
    std::iota(numbers.begin(), numbers.end(), hunt_range.low);
    PickOdds tie_break{};
    for (double& draw : tie_break) draw = rng.unit();
    std::ranges::sort(numbers, std::greater{}, [&](int number) {
        return std::tuple(odds[number - hunt_range.low], tie_break[number - hunt_range.low], number);
    });

    HuntPlan plan;
    std::copy_n(numbers.begin(), HuntPlan::size, plan.numbers.begin());
    std::ranges::sort(plan.numbers);
    return plan;
}

}  // namespace sg
