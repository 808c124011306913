// The panel that ends a bout: who won, and which player the Oracle found easier to read.
#pragma once

#include "core/versus/verdict.hpp"
#include "scenes/screen.hpp"

namespace sg {

inline constexpr Rect first_result_button{760, 274, 330, 56};

// Draws the Oracle with its verdict, on a card at least 546 wide and 316 high.
void draw_verdict(Canvas& canvas, const Catalogue& text, const Bout& bout, const Verdict& verdict, Rect card);
// Draws the panel, with `footnote` under the score.
void draw_bout_result(Canvas& canvas, const Catalogue& text, const Bout& bout, const Verdict& verdict,
                      std::string_view footnote);

}  // namespace sg
