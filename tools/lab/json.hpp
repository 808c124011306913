// The JSON that every command prints, with its keys in the order that they were added.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <ostream>

namespace sg::lab {

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

// Paths, commands and names need not be UTF-8, and what is not is replaced.
inline void print_json(const Json& json, std::ostream& out) {
    out << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

}  // namespace sg::lab
