// Reads a whole number that is written in decimal digits and nothing else.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace sg {

// Returns nothing if the number does not fit the type. Only signed types accept a minus sign.
template <class Whole>
std::optional<Whole> parse_whole(std::string_view text) {
    Whole number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

}  // namespace sg
