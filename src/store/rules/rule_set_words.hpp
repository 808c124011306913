// The names and sentences of a rule-set file, in one language or several.
#pragma once

#include "core/duel/rule_set.hpp"
#include "store/files/toml_fields.hpp"

namespace sg {

// Lengths in code points.
inline constexpr std::size_t longest_gesture_name = 20;
inline constexpr std::size_t longest_set_name = 40;
inline constexpr std::size_t longest_victory_text = 60;

// Text for the screen: refuses control characters and more than `longest` letters. May be empty.
std::string read_shown_text(const TomlField& field, std::size_t longest);
// One text, or a table of them by language. Empty texts are left out.
Wording read_wording(const TomlField& field, std::size_t longest);
Wording capitalised(Wording wording);
// A text that names both gestures is a whole sentence, and any other is the verb between them.
Wording sentences_from(const Wording& texts, const Wording& winner, const Wording& loser);

}  // namespace sg
