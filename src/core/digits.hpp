// Reads a whole number that is written in decimal digits and nothing else.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace sg {

// None if it does not fit the type. Only a signed type takes a minus.
template <class Whole>
std::optional<Whole> parse_whole(std::string_view text) {
    Whole number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end()) return std::nullopt;
    return number;
}

}  // namespace sg
