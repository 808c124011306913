// Patterns and the Oracle's reasons, in the player's language.
#pragma once

#include <string>

#include "core/opponents/reading.hpp"
#include "text/catalogue.hpp"

namespace sg {

// Returns a count as a sentence, such as "After a loss you threw rock 7 times in 9."
std::string describe(const Catalogue& text, const Pattern& pattern,
                     const RuleSet& rules = *bare_classic_rules());
// Returns a pattern of one match, such as "In this match, after a loss you threw rock 3 times in 4."
std::string describe_hunch(const Catalogue& text, const Pattern& pattern,
                           const RuleSet& rules = *bare_classic_rules());
// Returns the words for a throw, from this group of the catalogue.
std::string throw_words(const Catalogue& text, const RuleSet& rules, std::string_view group, Throw thrown);
// Returns what the Oracle went by. Its counts cover the rounds before the one that was read.
std::string describe_evidence(const Catalogue& text, const Reading& reading, const RuleSet& rules);
// Returns the evidence, the throw that the Oracle therefore expected, and `answer`, the throw that it made.
std::string describe(const Catalogue& text, const Reading& reading, Throw answer,
                     const RuleSet& rules = *bare_classic_rules());
// Returns a reason with the number of the round that it is about.
std::string in_round(const Catalogue& text, int number, const std::string& reason);

}  // namespace sg
