#include "core/vault/view.hpp"

#include <algorithm>
#include <cmath>

namespace sg {

Warmth warmth_of(int heat) {
    if (heat < 3) return Warmth::Cold;
    return heat < 7 ? Warmth::Warm : Warmth::Hot;
}

float range_bar_curve(float t) {
    const float left = 1 - std::clamp(t, 0.0F, 1.0F);
    return std::sqrt(1 - left * left * left * left);
}

}  // namespace sg
