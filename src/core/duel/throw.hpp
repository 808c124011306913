// The three throws, and who beats whom.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sg {

// Each throw beats the previous one. Larger rule sets use values past Scissors, and need RuleSet's methods in
// place of the functions in this file.
enum class Throw : std::uint8_t { Rock, Paper, Scissors };
enum class Outcome : std::uint8_t { Win, Loss, Draw };

inline constexpr std::array all_throws{Throw::Rock, Throw::Paper, Throw::Scissors};
inline constexpr std::array all_outcomes{Outcome::Win, Outcome::Loss, Outcome::Draw};

constexpr int index_of(Throw thrown) {
    return static_cast<int>(thrown);
}
constexpr int index_of(Outcome outcome) {
    return static_cast<int>(outcome);
}

// Moves `steps` places round the cycle. One step gives the throw that beats `from`.
constexpr Throw shifted(Throw from, int steps) {
    return all_throws[((index_of(from) + steps) % 3 + 3) % 3];
}
constexpr Throw counter_to(Throw thrown) {
    return shifted(thrown, 1);
}

constexpr Outcome judge(Throw mine, Throw theirs) {
    if (mine == theirs) return Outcome::Draw;
    return mine == counter_to(theirs) ? Outcome::Win : Outcome::Loss;
}

// Returns the outcome from the other player's side.
constexpr Outcome reversed(Outcome outcome) {
    return std::array{Outcome::Loss, Outcome::Win, Outcome::Draw}[index_of(outcome)];
}

// Returns the id used in saves, text ids, art file names and the bot protocol.
constexpr std::string_view id_of(Throw thrown) {
    return std::array<std::string_view, 3>{"rock", "paper", "scissors"}[index_of(thrown)];
}

constexpr std::string_view id_of(Outcome outcome) {
    return std::array<std::string_view, 3>{"win", "loss", "draw"}[index_of(outcome)];
}

// Both throws of one round. `machine` is the throw of the player's opponent.
struct Exchange {
    Throw player = Throw::Rock;
    Throw machine = Throw::Rock;

    // The outcome for the player. The default uses the classic rules; RuleSet::exchange sets it for other
    // rules.
    Outcome result = judge(player, machine);

    constexpr Outcome outcome() const { return result; }
    bool operator==(const Exchange&) const = default;
};

}  // namespace sg
