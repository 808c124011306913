// Compares JSON with a pattern that a release recorded, allowing for what later releases may add.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace sg {

// The first difference, or empty if `actual` matches. In a pattern:
// - an object allows extra keys, and the key "*" stands for every key, of which there must be one at least;
// - a list that ends in "..." allows extra items and any order;
// - "<number>" and "<text>" match any value of that type, and "<number?>" also matches null;
// - numbers match to six decimal places.
std::string first_difference(const nlohmann::json& pattern, const nlohmann::json& actual,
                             const std::string& path = "");

}  // namespace sg
