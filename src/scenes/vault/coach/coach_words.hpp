// The coach's sentences. They put the facts of an Advice or a StyleReading into words, and add none.
#pragma once

#include <string>

#include "core/vault/coach/advice.hpp"
#include "text/catalogue.hpp"

namespace sg {

// Returns what the guess risked, and what would have been better and why; or that it was right.
std::string advice_words(const Catalogue& text, const VaultTerms& terms, const GuessReview& guess);
// Returns the figures behind `advice_words`: the worst cases and the expected bits.
std::string figure_words(const Catalogue& text, const VaultTerms& terms, const GuessReview& guess);
// Returns a hint at the method for this safe.
std::string tip_words(const Catalogue& text, const VaultTerms& terms);
// Returns whether the game can still be won for certain. While par is in reach, repeats the tip instead.
std::string outlook_words(const Catalogue& text, const VaultView& view, const GuessReview& last);
// Returns the one thing to take from a finished game: its first slip, or that it had none.
std::string closing_words(const Catalogue& text, const VaultView& view, const Review& review);
// Returns the luck to show, in bits. A win under par is never unlucky, and a loss is never lucky.
double luck_of_game(const VaultView& view, const Review& review);

}  // namespace sg
