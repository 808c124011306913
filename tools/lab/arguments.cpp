#include "lab/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "core/digits.hpp"
#include "core/vault/rules.hpp"
#include "store/files/plain_words.hpp"

namespace sg::lab {
namespace {

std::optional<int> number_within(std::string_view word, Range limits) {
    const std::variant<int, Refusal> checked = check_guess({.open = limits}, word);
    if (const int* number = std::get_if<int>(&checked)) return *number;
    return std::nullopt;
}

}  // namespace

int parse_number(std::string_view what, std::string_view word, Range limits) {
    if (const std::optional<int> number = number_within(word, limits)) return *number;
    throw std::runtime_error(fmt::format("{} must be a whole number from {} to {}, not {:?}", what,
                                         limits.low, limits.high, word));
}

int parse_count(std::string_view what, std::string_view word, int most) {
    // parse_number uses Vault's guess parser, which rejects 0.
    if (!word.empty() && word.find_first_not_of('0') == std::string_view::npos) return 0;
    return parse_number(what, word, {0, most});
}

Range parse_range(std::string_view word) {
    if (const std::size_t dash = word.find('-'); dash != std::string_view::npos) {
        const std::optional<int> low = number_within(word.substr(0, dash), widest_range);
        const std::optional<int> high = number_within(word.substr(dash + 1), widest_range);
        if (low && high && *low < *high) return {*low, *high};
    }
    throw std::runtime_error(
        fmt::format("--range must be LOW-HIGH within {}-{}, with LOW under HIGH, not {:?}", widest_range.low,
                    widest_range.high, word));
}

Law parse_safe(std::string_view word) {
    std::vector<std::string_view> ids(named_safes.size());
    std::ranges::transform(named_safes, ids.begin(), &NamedSafe::id);
    return named_safes[parse_choice("--safe", word, ids)].law;
}

std::uint64_t parse_seed(std::string_view word) {
    const bool negative = word.starts_with('-');
    const std::optional<std::uint64_t> seed = parse_whole<std::uint64_t>(word.substr(negative ? 1 : 0));
    if (!seed)
        throw std::runtime_error(fmt::format("the seed '{}' is not a whole number of at most 64 bits", word));
    return negative ? 0 - *seed : *seed;
}

int parse_choice(std::string_view what, std::string_view word, const std::vector<std::string_view>& ids) {
    const auto found = std::ranges::find(ids, lowered(trimmed(word)));
    if (found != ids.end()) return static_cast<int>(found - ids.begin());
    throw std::runtime_error(fmt::format("{} must be {} or {}, not {:?}", what,
                                         fmt::join(ids.begin(), ids.end() - 1, ", "), ids.back(), word));
}

}  // namespace sg::lab
