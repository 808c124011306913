// Turns the ids in saves and files back into enums.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace sg {

// Returns the enum value that has this id. `ids` must be in the order of the enum.
template <class Enum>
constexpr std::optional<Enum> parse_id(std::span<const std::string_view> ids, std::string_view id) {
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end()) return std::nullopt;
    return static_cast<Enum>(found - ids.begin());
}

// Returns the value in `all` whose `id_of` equals `id`.
template <class Enum, std::size_t Size>
constexpr std::optional<Enum> with_id(const std::array<Enum, Size>& all, std::string_view id) {
    for (const Enum each : all)
        if (id_of(each) == id) return each;
    return std::nullopt;
}

}  // namespace sg
