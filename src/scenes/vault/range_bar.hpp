// The numbers that are still possible, closing in, with the free hints drawn on them.
#pragma once

#include <optional>

#include "core/vault/vault_stats.hpp"
#include "scenes/screen.hpp"

namespace sg {

class RangeBar {
public:
    // It follows `view`, which must outlive it.
    RangeBar(const Context& context, Tweens& tweens, const VaultView& view)
        : context_(context), tweens_(tweens), view_(view) {}

    // Call when a game opens. `past` gives the heat map of earlier guesses.
    void reset(VaultStats past = {});
    // Animates the bar to the range that is still open.
    void close_in();
    std::optional<int> number_at(Vec2 pointer) const;
    // `ruled_out` lists numbers in the open range that a riddle has excluded.
    void draw(Canvas& canvas, int entered, std::span<const int> ruled_out = {}) const;

private:
    // The left edge of a number's cell.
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
