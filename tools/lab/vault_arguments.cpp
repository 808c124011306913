#include "lab/vault_arguments.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "core/vault/rules.hpp"

namespace sg::lab {
namespace {

std::optional<int> number_within(std::string_view word, Range limits) {
    const std::variant<int, Refusal> checked = check_guess({.open = limits}, word);
    if (const int* number = std::get_if<int>(&checked)) return *number;
    return std::nullopt;
}

}  // namespace

int number_named(std::string_view what, std::string_view word, Range limits) {
    if (const std::optional<int> number = number_within(word, limits)) return *number;
    throw std::runtime_error(fmt::format("{} must be a whole number from {} to {}, not {:?}", what,
                                         limits.low, limits.high, word));
}

int count_named(std::string_view what, std::string_view word, int most) {
    // A guess is never 0, so its reader refuses one.
    if (!word.empty() && word.find_first_not_of('0') == std::string_view::npos) return 0;
    return number_named(what, word, {0, most});
}

Range range_named(std::string_view word) {
    if (const std::size_t dash = word.find('-'); dash != std::string_view::npos) {
        const std::optional<int> low = number_within(word.substr(0, dash), widest_range);
        const std::optional<int> high = number_within(word.substr(dash + 1), widest_range);
        if (low && high && *low < *high) return {*low, *high};
    }
    throw std::runtime_error(
        fmt::format("--range must be LOW-HIGH within {}-{}, with LOW under HIGH, not {:?}", widest_range.low,
                    widest_range.high, word));
}

}  // namespace sg::lab
