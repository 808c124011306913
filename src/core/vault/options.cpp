#include "core/vault/options.hpp"

#include <algorithm>
#include <bit>

namespace sg {
namespace {

int kept_within(Range limits, int number) {
    return std::clamp(number, limits.low, limits.high);
}

}  // namespace

int par_for(int numbers) {
    return std::countr_zero(std::bit_ceil(static_cast<unsigned>(std::max(numbers, 0)) + 1));
}

int strip_length(int numbers) {
    return 2 * par_for(numbers - 1);  // ceil(log2 N) is the bit width of N - 1
}

VaultOptions VaultOptions::with_preset(Preset chosen) const {
    struct Row {
        int high;
        int attempts;
    };
    constexpr std::array<Row, 4> rows{{{50, 8}, {100, 7}, {500, 9}, {1000, 10}}};

    VaultOptions next = *this;
    next.preset = chosen;
    if (chosen == Preset::Custom) return next;
    const Row& row = rows[static_cast<int>(chosen)];
    next.range = {1, row.high};
    next.attempts = row.attempts;
    return next;
}

VaultOptions VaultOptions::with_low(int low) const {
    VaultOptions next = with_preset(Preset::Custom);
    next.range.low = kept_within(lows, std::min(low, range.high - 1));
    return next;
}

VaultOptions VaultOptions::with_high(int high) const {
    VaultOptions next = with_preset(Preset::Custom);
    next.range.high = kept_within(highs, std::max(high, range.low + 1));
    return next;
}

VaultOptions VaultOptions::with_attempts(int count) const {
    VaultOptions next = with_preset(Preset::Custom);
    next.attempts = count < attempt_limits.low ? automatic : kept_within(attempt_limits, count);
    return next;
}

VaultOptions VaultOptions::made_valid() const {
    if (preset < Preset::Custom) return with_preset(preset);
    VaultOptions valid = *this;
    valid.range.low = kept_within(lows, range.low);
    if (attempts != automatic) valid.attempts = kept_within(attempt_limits, attempts);
    return valid.with_high(range.high);
}

}  // namespace sg
