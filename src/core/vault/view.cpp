#include "core/vault/view.hpp"

#include <algorithm>
#include <cmath>

namespace sg {

std::string_view id_of(Clue clue) {
    constexpr std::array ids{"heat", "prime", "parity", "digit_sum"};
    return ids[static_cast<int>(clue)];
}

std::string_view id_of(Answer answer) {
    constexpr std::array ids{"higher", "lower", "hit", "timed_out"};
    return ids[static_cast<int>(answer)];
}

std::string_view id_of(VaultStatus status) {
    constexpr std::array ids{"playing", "won", "lost", "abandoned"};
    return ids[static_cast<int>(status)];
}

Warmth warmth_of(int heat) {
    if (heat < 3) return Warmth::Cold;
    return heat < 7 ? Warmth::Warm : Warmth::Hot;
}

float range_bar_curve(float t) {
    const float left = 1 - std::clamp(t, 0.0F, 1.0F);
    return std::sqrt(1 - left * left * left * left);
}

}  // namespace sg
