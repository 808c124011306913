// The names and sentences of a rule-set file, in one language or several.
#pragma once

#include "core/duel/rule_set.hpp"
#include "store/files/toml_fields.hpp"

namespace sg {

// Lengths in code points.
inline constexpr std::size_t longest_gesture_name = 20;
inline constexpr std::size_t longest_set_name = 40;
inline constexpr std::size_t longest_victory_text = 60;

// Reads text for the screen, which may be empty. Throws for control characters or more than `longest`
// letters.
std::string read_shown_text(const TomlField& field, std::size_t longest);
// Reads one text, or a table of texts by language. Leaves out empty texts.
Wording read_wording(const TomlField& field, std::size_t longest);
Wording capitalised(Wording wording);
// Builds the sentence for a win in each language. A text that names both gestures is used as it is. Any other
// text is used as the verb between the two names.
Wording sentences_from(const Wording& texts, const Wording& winner, const Wording& loser);

}  // namespace sg
