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
    std::optional<int> number_at(Vec2 pointer) const;
    // Draws the bar, with a mark at `entered`. Dims the numbers in `ruled_out`, which a riddle has excluded.
    void draw(Canvas& canvas, int entered, std::span<const int> ruled_out = {}) const;

private:
    // Returns the left edge of a number's cell.
    float x_of(float number) const;
    void draw_possible(Canvas& canvas) const;
    void draw_marks(Canvas& canvas, int entered) const;
    void draw_heat_map(Canvas& canvas) const;

    const Context& context_;
    Tweens& tweens_;
    const VaultView& view_;
    float low_ = 0;
    float high_ = 0;
    VaultStats past_;
};

}  // namespace sg
