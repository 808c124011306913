// What is drawn round the range bar to help the player think: the coach's advice on the last guess, or what
// the dialled number would leave.
#pragma once

#include "core/vault/coach/advice.hpp"
#include "scenes/vault/range_bar.hpp"

namespace sg {

// Underlines the numbers that made the guess risky, and marks the better guess.
void draw_advice_on_bar(Canvas& canvas, const Catalogue& text, const RangeBar& bar, const Advice& advice,
                        Range open);
// Shows how many numbers each answer to `entered` would leave, and where a secret that flees would go.
void draw_preview_on_bar(Canvas& canvas, const RangeBar& bar, const VaultView& view, int entered);

}  // namespace sg
