// The Oracle's verdict after a bout: which player was more predictable, and by which habit.
#pragma once

#include "core/versus/bout.hpp"

namespace sg {

enum class Quirk : std::uint8_t { Favourite, Repeats, KeepsWinner, DropsLoser, Copies, Answers };

constexpr std::string_view id_of(Quirk quirk) {
    return std::array{
        "favourite", "repeats", "keeps_winner", "drops_loser", "copies", "answers"}[static_cast<int>(quirk)];
}

struct Legibility {
    int beaten = 0;  // rounds in which the Oracle, seeing only the earlier ones, would have won
    // The seat's most significant habit, with its counts.
    Quirk quirk = Quirk::Favourite;
    Throw favourite = Throw::Rock;
    int times = 0;
    int out_of = 0;
    double chance = 1;  // p-value: probability that a random player does it at least this often
};

struct Verdict {
    static constexpr std::size_t most_rounds = 300;
    // With fewer rounds than this, the Oracle says that it is unsure.
    static constexpr int sure_from = 10;

    int rounds = 0;
    std::array<Legibility, 2> seats;
    std::optional<int> easier;
};

// Judges which seat was more predictable, using only the last `most_rounds` rounds.
Verdict verdict_on(const SharedRules& rules, std::span<const Exchange> rounds);

}  // namespace sg
