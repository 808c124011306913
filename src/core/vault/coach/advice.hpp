// What the coach says of one guess: what it risked, what would have been better, and why. Every sentence on
// screen is built from these facts.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/vault/coach/coach.hpp"

namespace sg {

enum class Remark : std::uint8_t {
    TimedOut,
    OnlyNumber,  // nothing else was possible
    Luck,        // no guess could make the win certain, and none was better than another
    Best,
    Blunt,       // as safe as the best guess, but it tells less
    Affordable,  // its worst case is dearer than the best guess's, but within par
    Slip,        // its worst case is dearer than the best guess's, and over par
};

// Why the best guess is better. Each is a fact about the two guesses.
enum class Reason : std::uint8_t {
    Middle,      // it is the middle of the open range
    Doubt,       // against a liar
    CannotTrip,  // it is the lowest possible number
    SaferTrip,   // it is lower, under an alarm
    BolderStep,  // it is higher, under an alarm
    Cheaper,     // it is lower, under a toll
    FewerDear,   // it is higher, under a toll
    LargerSide,  // it is on the larger side of the guess that awaits its answer, and the guess is not
    Lopsided,    // it splits the numbers less evenly, under an echo
    Herd,        // it leaves more numbers on a side that an end of the range will squeeze
    Evener,      // it splits the numbers more evenly
    FewerBelow,
    FewerAbove,
};

constexpr std::string_view id_of(Remark remark) {
    return std::array{
        "timed_out", "only_number", "luck", "best", "blunt", "affordable", "slip"}[static_cast<int>(remark)];
}
constexpr std::string_view id_of(Reason reason) {
    return std::array{"middle",  "doubt",       "cannot_trip", "safer_trip", "bolder_step",
                      "cheaper", "fewer_dear",  "larger_side", "lopsided",   "herd",
                      "evener",  "fewer_below", "fewer_above"}[static_cast<int>(reason)];
}

struct Advice {
    Remark remark = Remark::Best;
    int guess = 0;
    // The members below are set only if `has_better`.
    int better = 0;
    Reason reason = Reason::Middle;
    Answer feared = Answer::Pending;  // the dearer answer to the guess; Pending under an echo
    Range exposed;                    // the numbers on that side; under an echo, on the better guess's side
    int risked = 0;                   // the whole game's worst case with this guess; may be `unwinnable`
    int better_risked = 0;            // the same with the better guess

    bool has_better() const { return remark >= Remark::Blunt; }
};

Advice advice_on(const VaultTerms& terms, const GuessReview& review);

}  // namespace sg
