// Each style is a mixture of variants, and a player is assumed to keep one variant for a whole game.
#include "core/vault/coach/likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sg {
namespace {

// Probability that a guess ignores the player's style, so that one slip never rules a style out.
constexpr double slip_chance = 0.02;
constexpr int longest_step = 10;

struct RoundingHabit {
    double prior;
    double chance;  // probability that a guess is rounded to a multiple of 5
};

constexpr std::array<RoundingHabit, 3> halving_rounding{{{0.5, 0}, {0.25, 0.4}, {0.25, 0.95}}};
constexpr std::array<RoundingHabit, 3> random_rounding{{{0.7, 0}, {0.2, 0.45}, {0.1, 0.95}}};

// How far a halving player misses the midpoint. The standard deviation is a fraction of the open range plus a
// fraction of the whole range.
struct HalvingAim {
    double prior;
    double of_open;
    double of_whole;
};

// A uniform miss of up to 5% has a standard deviation of 0.03. A typical miss of 5% has 0.05.
constexpr std::array<HalvingAim, 5> halving_aims{
    {{0.2, 0, 0}, {0.25, 0.03, 0}, {0.15, 0.055, 0}, {0.3, 0, 0.03}, {0.1, 0, 0.05}}};
constexpr double least_deviation = 0.4;  // allows either middle number of an even range

// Returns the likelihood of the guesses under `chance_of`, divided by their likelihood under uniform play.
template <class Chance>
double against_uniform(std::span<const Attempt> guesses, const Chance& chance_of) {
    double ratio = 1;
    for (std::size_t index = 0; index < guesses.size(); ++index)
        ratio *= slip_chance + (1 - slip_chance) * chance_of(index) * guesses[index].open.size();
    return ratio;
}

Range fives_in(Range open) {
    return {(open.low + 4) / 5 * 5, open.high / 5 * 5};
}

// Returns the probability of this guess for a player who halves the range. If that player aims outside the
// open range, they either try again or take the nearest end.
double halving_chance(const Attempt& made, double deviation, double rounding) {
    const Range open = made.open;
    const double centre = (open.low + open.high) / 2.0;
    const auto under = [&](double x) {
        return std::erfc((centre - x) / (deviation * std::numbers::sqrt2)) / 2;
    };
    const double outside = 2 * under(open.low - 0.5);
    const double at_low = made.guess == open.low ? 1 : 0;
    const double at_high = made.guess == open.high ? 1 : 0;
    const double direct = under(made.guess + 0.5) - under(made.guess - 0.5);
    const double plain = (direct / (1 - outside) + direct + (at_low + at_high) * outside / 2) / 2;
    const Range fives = fives_in(open);
    if (rounding == 0 || fives.size() <= 0) return plain;

    // If the nearest multiple of 5 is outside the open range, the player either does not round or takes the
    // nearest end.
    const double too_low = under(fives.low - 2.5);
    const double too_high = 1 - under(fives.high + 2.5);
    const double on_five = made.guess % 5 == 0 ? under(made.guess + 2.5) - under(made.guess - 2.5) : 0;
    const double rounded =
        on_five + ((too_low + too_high) * plain + too_low * at_low + too_high * at_high) / 2;
    return rounding * rounded + (1 - rounding) * plain;
}

double halving_likelihood(std::span<const Attempt> guesses) {
    const int whole = guesses.front().open.size();
    double sum = 0;
    for (const HalvingAim& aim : halving_aims) {
        for (const RoundingHabit& rounding_habit : halving_rounding) {
            sum += aim.prior * rounding_habit.prior * against_uniform(guesses, [&](std::size_t index) {
                       const Attempt& made = guesses[index];
                       const double miss = aim.of_open * made.open.size() + aim.of_whole * whole;
                       return halving_chance(made, std::hypot(least_deviation, miss), rounding_habit.chance);
                   });
        }
    }
    return sum;
}

// Returns the probability of `step`, counted from just outside one end of `size` numbers. A step past the
// other end is either clamped or replaced by a random guess.
double step_chance(Range steps, int step, int size) {
    const double direct = steps.contains(step) ? 1 : 0;
    const double too_long = std::clamp(steps.high - size, 0, steps.size());
    return (direct + too_long * ((step == size ? 0.5 : 0) + 0.5 / size)) / steps.size();
}

// Returns the probability of this first guess for a linear player. Most start near an end, but some start
// anywhere.
double linear_start_chance(const Attempt& made, Range steps) {
    const int size = made.open.size();
    const auto from_end = [&](int step) {
        return 0.5 * step_chance({1, 1}, step, size) +
               0.3 * step_chance({steps.low, steps.high + 1}, step, size) +
               0.2 * step_chance({1, longest_step + 1}, step, size);
    };
    return 0.5 * from_end(made.guess - made.open.low + 1) + 0.35 * from_end(made.open.high - made.guess + 1) +
           0.15 / size;
}

double linear_chance(const Attempt& made, Answer last, Range steps) {
    const int size = made.open.size();
    const int upward = made.guess - made.open.low + 1;
    const int onward = last == Answer::Higher ? upward : size + 1 - upward;
    if (size > longest_step + 2) {
        return 0.88 * step_chance(steps, onward, size) +
               0.08 * step_chance({std::max(1, steps.low - 1), steps.high + 1}, onward, size) +
               0.04 * step_chance({1, longest_step + 2}, onward, size);
    }
    // After passing the secret, a linear player turns back or starts over, often in smaller steps.
    const auto closing_in = [&](int step) {
        return 0.45 * step_chance(steps, step, size) + 0.35 * step_chance({1, 1}, step, size) + 0.2 / size;
    };
    return 0.65 * closing_in(onward) + 0.35 * closing_in(size + 1 - onward);
}

double linear_likelihood(std::span<const Attempt> guesses) {
    const auto with_steps = [&](Range steps) {
        return against_uniform(guesses, [&](std::size_t index) {
            return index == 0 ? linear_start_chance(guesses[0], steps)
                              : linear_chance(guesses[index], guesses[index - 1].answer, steps);
        });
    };
    double sum = 0.15 * with_steps({1, 1}) + 0.1 * with_steps({1, 3}) + 0.1 * with_steps({1, 5}) +
                 0.29 * with_steps({1, longest_step});
    for (int step = 2; step <= longest_step; ++step) sum += 0.04 * with_steps({step, step});
    return sum;
}

double random_likelihood(std::span<const Attempt> guesses) {
    double sum = 0;
    for (const RoundingHabit& rounding_habit : random_rounding) {
        sum += rounding_habit.prior * against_uniform(guesses, [&](std::size_t index) {
                   const Attempt& made = guesses[index];
                   const double any = 1.0 / made.open.size();
                   const Range fives = fives_in(made.open);
                   if (fives.size() <= 0) return any;
                   const double on_five = made.guess % 5 == 0 ? 5.0 / (fives.size() + 4) : 0;
                   return rounding_habit.chance * on_five + (1 - rounding_habit.chance) * any;
               });
    }
    return sum;
}

}  // namespace

std::array<double, 3> style_likelihoods(std::span<const Attempt> guesses) {
    // Read at most this many guesses. No game allows more, and the products still fit in a double.
    constexpr std::size_t most_read = 40;
    if (guesses.empty()) return {1, 1, 1};
    const std::span<const Attempt> read = guesses.first(std::min(guesses.size(), most_read));
    return {halving_likelihood(read), linear_likelihood(read), random_likelihood(read)};
}

}  // namespace sg
