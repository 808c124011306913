// Patterns and the Oracle's reasons, in the player's language.
#pragma once

#include <string>

#include "core/opponents/reading.hpp"
#include "text/catalogue.hpp"

namespace sg {

// Returns a sentence for the player, such as "After a loss you stepped up 7 times in 9."
std::string describe(const Catalogue& text, const Pattern& pattern,
                     const RuleSet& rules = *bare_classic_rules());
// Returns the words for a throw, from this group of the catalogue.
std::string throw_words(const Catalogue& text, const RuleSet& rules, std::string_view group, Throw thrown);
// Returns a sentence for the player: the habit that the Oracle saw, and the throw that it therefore expected.
std::string describe(const Catalogue& text, const Reading& reading,
                     const RuleSet& rules = *bare_classic_rules());

}  // namespace sg
