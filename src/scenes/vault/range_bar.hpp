// The bar that shows which numbers can still be the secret. The free hints are drawn on it.
#pragma once

#include <optional>

#include "core/vault/vault_stats.hpp"
#include "scenes/screen.hpp"

namespace sg {

class RangeBar {
public:
    // The bar keeps a reference to `view`, which must outlive it.
    RangeBar(const Context& context, Tweens& tweens, const VaultView& view)
        : context_(context), tweens_(tweens), view_(view) {}

    // Resets the bar for a new or resumed Vault puzzle. `past` supplies the heat map of where the player
    // guessed in finished puzzles.
    void reset(VaultStats past = {});
    // Starts shrinking the bar to the numbers that are still possible.
    void close_in();
    // Returns the part of the bar that stands for these numbers.
    Rect cells_of(Range numbers) const;
    std::optional<int> number_at(Vec2 pointer) const;
    // Draws the bar, with a mark at `entered`.
    void draw(Canvas& canvas, int entered) const;

private:
    // Returns the left edge of a number's cell.
    float x_of(float number) const;
    void draw_possible(Canvas& canvas) const;
    void draw_law(Canvas& canvas) const;
    void draw_numbers(Canvas& canvas) const;
    void draw_scale(Canvas& canvas) const;
    void draw_marks(Canvas& canvas, int entered) const;
    void draw_heat_map(Canvas& canvas) const;

    const Context& context_;
    Tweens& tweens_;
    const VaultView& view_;
    float low_ = 0;
    float high_ = 0;
    float ran_ = 1;  // how far a secret that flees has run, 0 to 1
    bool runs_down_ = false;
    VaultStats past_;
};

}  // namespace sg
