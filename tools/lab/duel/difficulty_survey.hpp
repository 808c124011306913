// Simulated players in real Duels, to measure what the difficulty and Match me do.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/duel/match.hpp"

namespace sg::lab {

inline constexpr std::array surveyed_difficulties{100, 75, 50, 25, 0};

struct Duellist {
    enum class Plan : std::uint8_t {
        Random,
        Favourite,    // rock in half of the rounds, and a random throw in the rest
        CounterLast,  // in half of the rounds, what beats the opponent's last throw
        Solver,       // keeps a copy of the opponent, and beats the copy's throw
    };

    std::string_view id;
    Plan plan;
    bool listens;  // after a give-away, it plays the one throw that cannot lose
};

inline constexpr Duellist random_duellist{"random", Duellist::Plan::Random, true};
inline constexpr Duellist favourite_duellist{"favourite", Duellist::Plan::Favourite, true};
inline constexpr Duellist heedless_duellist{"heedless", Duellist::Plan::Favourite, false};
inline constexpr Duellist reacting_duellist{"reacting", Duellist::Plan::CounterLast, true};
inline constexpr Duellist loop_solver{"solver", Duellist::Plan::Solver, false};
inline constexpr Duellist mimic_solver{"solver", Duellist::Plan::Solver, true};

struct DuelTrial {
    std::string_view opponent;
    Duellist player;
    int difficulty = full_difficulty;
    bool match_me = false;
    Format format = Format::Endless;
    int visits = 100;  // each is 100 rounds against an opponent that has not met the player
    std::uint64_t seed = 1;
};

// All are means over the visits.
struct DuelFigures {
    double net_wins = 0;
    double final_gap = 0;  // between the player's wins and losses, whoever leads
    double changes = 0;    // that Match me made
    double reversals = 0;  // changes in the other direction from the one before
};

DuelFigures survey_duels(const DuelTrial& trial);

}  // namespace sg::lab
