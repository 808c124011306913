// Finds the habit that stands out most in one person's rounds against other people.
#pragma once

#include "core/versus/bout.hpp"

namespace sg {

enum class Quirk : std::uint8_t {
    Favourite,
    Repeats,
    KeepsWinner,
    DropsLoser,
    Copies,
    Answers,
    Avoids,
    Switches,
    TakesSpotlight,
    BeatsSpotlight,
};

constexpr std::string_view id_of(Quirk quirk) {
    return std::array{
        "favourite", "repeats", "keeps_winner", "drops_loser",     "copies",
        "answers",   "avoids",  "switches",     "takes_spotlight", "beats_spotlight"}[static_cast<int>(
        quirk)];
}

// One round as one player saw it, with their own throws as `player`.
struct Turn {
    Exchange throws;
    std::optional<Exchange> before;  // the round before it in the same match
    std::optional<Throw> spent;      // a throw that the player was not allowed
    std::optional<Throw> lit;        // the gesture in the spotlight
};

// How far a count is above chance. A hunch is unusual by itself. A tell is still unusual after allowing for
// the number of quirks that were tried.
enum class Certainty : std::uint8_t { None, Hunch, Tell };

constexpr std::string_view id_of(Certainty certainty) {
    return std::array{"none", "hunch", "tell"}[static_cast<int>(certainty)];
}

struct QuirkCount {
    Quirk quirk = Quirk::Favourite;
    Throw favourite = Throw::Rock;  // the gesture that is favoured or avoided
    int times = 0;
    int out_of = 0;
    double chance = 1;  // p-value: probability that a random player does it at least this often
    Certainty certainty = Certainty::None;
};

std::vector<Turn> turns_in(const Bout& bout, int seat);
// Returns whether the turn's throw fits the quirk, or nothing if the quirk does not apply to this turn.
std::optional<bool> fits_quirk(const RuleSet& rules, const QuirkCount& count, const Turn& turn);
// Returns the quirk that a random player is least likely to match. Its `out_of` is 0 if nothing was done both
// more than once and more often than by chance.
QuirkCount strongest_quirk(const RuleSet& rules, std::span<const Turn> turns);

}  // namespace sg
