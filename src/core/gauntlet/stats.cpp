#include "core/gauntlet/stats.hpp"

#include <algorithm>
#include <string>

namespace sg::gauntlet {
namespace {

// An arbitrary-precision decimal, so that multiplying many rates neither overflows nor rounds.
class ExactProduct {
public:
    explicit ExactProduct(std::int64_t whole) { append(whole); }

    void times_percent(int percent) {
        std::int64_t carry = 0;
        for (char& digit : digits_) {
            carry += static_cast<std::int64_t>(digit) * percent;
            digit = static_cast<char>(carry % 100);
            carry /= 100;
        }
        append(carry);
        fraction_digits_ += 1;
    }

    int floor() const {
        std::int64_t whole = 0;
        for (std::size_t at = digits_.size(); at > fraction_digits_; --at)
            whole = std::min<std::int64_t>(highest_stat, whole * 100 + digits_[at - 1]);
        return static_cast<int>(whole);
    }

private:
    void append(std::int64_t number) {
        for (; number > 0; number /= 100) digits_ += static_cast<char>(number % 100);
    }

    std::string digits_;  // base 100, least significant first; a short string needs no allocation
    std::size_t fraction_digits_ = 0;
};

int exact_stat(std::int64_t sum, Stat stat, std::span<const Modifier> modifiers) {
    ExactProduct product(sum);
    for (const Modifier& modifier : modifiers)
        if (modifier.stat == stat && modifier.rate != 0)
            product.times_percent(std::max(0, 100 + modifier.rate));
    return product.floor();
}

// Most products fit in a fraction of two 64-bit numbers, which is as exact and much faster.
int derived_stat(int base, Stat stat, std::span<const Modifier> modifiers) {
    constexpr std::int64_t safe_to_multiply = std::int64_t{1} << 31;
    std::int64_t sum = base;
    for (const Modifier& modifier : modifiers) sum += modifier.stat == stat ? modifier.flat : 0;
    std::int64_t top = std::max<std::int64_t>(0, sum);
    std::int64_t bottom = 1;
    for (const Modifier& modifier : modifiers) {
        if (modifier.stat != stat || modifier.rate == 0) continue;
        if (std::max(top, bottom) >= safe_to_multiply) return exact_stat(sum, stat, modifiers);
        top *= std::max(0, 100 + modifier.rate);
        bottom *= 100;
    }
    return static_cast<int>(std::min<std::int64_t>(highest_stat, bottom == 1 ? top : top / bottom));
}

}  // namespace

Stats derive(const Stats& base, std::span<const Modifier> modifiers) {
    return {derived_stat(base.damage, Stat::Damage, modifiers),
            std::max(1, derived_stat(base.cooldown, Stat::Cooldown, modifiers)),
            derived_stat(base.crit, Stat::Crit, modifiers),
            derived_stat(base.true_damage, Stat::TrueDamage, modifiers)};
}

}  // namespace sg::gauntlet
