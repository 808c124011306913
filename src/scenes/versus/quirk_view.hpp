// How a person's quirk is put into words and shown.
#pragma once

#include "core/versus/quirks.hpp"
#include "scenes/screen.hpp"

namespace sg {

// Returns words such as "threw Rock 5 times in 7".
std::string quirk_words(const Catalogue& text, const RuleSet& rules, const QuirkCount& count);
// Draws a row of the latest throws to which the quirk applies, and lights those that fit it. With no quirk,
// it draws the latest throws alike.
void draw_quirk_evidence(Canvas& canvas, const Catalogue& text, const RuleSet& rules, const QuirkCount& count,
                         std::span<const Turn> turns, Rect area, Color color);

}  // namespace sg
