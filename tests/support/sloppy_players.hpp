// Simulated Vault players with a person's sloppiness, on whom the coach is measured.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/rng.hpp"
#include "core/vault/coach/coach.hpp"
#include "core/vault/narrowing.hpp"

namespace sg {

struct SloppyPlayer {
    Style style = Style::Binary;
    bool misses_by_whole = false;  // by a twentieth of the whole range, rather than of the open one
    int rounding_percent = 0;      // of guesses that go to the nearest five, if it is open
    Range steps{1, 1};
    bool downward = false;
};

// Named for reports.
struct SloppyKind {
    std::string_view name;
    SloppyPlayer player;
};

inline int sloppy_aim(const SloppyPlayer& player, Range whole, Range open, bool downward, Rng& rng) {
    if (player.style == Style::Random) return rng.within(open);
    if (player.style == Style::Linear) {
        const int step = rng.within(player.steps);
        return downward ? open.high + 1 - step : open.low - 1 + step;
    }
    const double miss = (2 * rng.unit() - 1) * (player.misses_by_whole ? whole : open).size() / 20;
    return static_cast<int>(std::lround((open.low + open.high) / 2.0 + miss));
}

inline std::vector<Attempt> sloppy_game(const SloppyPlayer& player, Range whole, int attempts, Rng& rng) {
    const int secret = rng.within(whole);
    std::vector<Attempt> made;
    Range open = whole;
    bool downward = player.downward;
    while (std::ssize(made) < attempts) {
        int guess = std::clamp(sloppy_aim(player, whole, open, downward, rng), open.low, open.high);
        const int five = (guess + 2) / 5 * 5;
        if (rng.percent(player.rounding_percent) && open.contains(five)) guess = five;
        const Answer answer = true_answer(guess, secret);
        made.push_back({.guess = guess, .answer = answer, .open = open});
        if (answer == Answer::Hit) break;
        open = narrowed(open, guess, answer);
        downward = answer == Answer::Lower;
    }
    return made;
}

inline std::span<const SloppyKind> sloppy_kinds() {
    static constexpr std::array<SloppyKind, 13> kinds{{
        {"binary_open", {}},
        {"binary_open_fives", {.rounding_percent = 100}},
        {"binary_whole", {.misses_by_whole = true}},
        {"binary_whole_some_fives", {.misses_by_whole = true, .rounding_percent = 50}},
        {"binary_whole_fives", {.misses_by_whole = true, .rounding_percent = 100}},
        {"linear_ones", {.style = Style::Linear}},
        {"linear_tens", {.style = Style::Linear, .steps = {10, 10}}},
        {"linear_sevens_down", {.style = Style::Linear, .steps = {7, 7}, .downward = true}},
        {"linear_uneven", {.style = Style::Linear, .steps = {1, 10}}},
        {"linear_uneven_down", {.style = Style::Linear, .steps = {1, 10}, .downward = true}},
        {"linear_uneven_fives", {.style = Style::Linear, .rounding_percent = 50, .steps = {1, 10}}},
        {"random", {.style = Style::Random}},
        {"random_fives", {.style = Style::Random, .rounding_percent = 50}},
    }};
    return kinds;
}

// The share of so many games, each of five or more guesses, in which the coach names the player's style.
inline double coach_accuracy(const SloppyPlayer& player, Range range, int attempts, int games) {
    Rng rng(1, Stream::SimulatedPlayer);
    double named = 0;
    for (int read = 0; read < games;) {
        const std::vector<Attempt> made = sloppy_game(player, range, attempts, rng);
        if (made.size() < 5) continue;
        ++read;
        named += read_style(made).style == player.style ? 1 : 0;
    }
    return named / games;
}

}  // namespace sg
