#include "release/pattern.hpp"

#include <algorithm>
#include <cmath>

namespace sg {
namespace {

using nlohmann::json;

std::string object_difference(const json& pattern, const json& actual, const std::string& path) {
    std::string difference;
    for (const auto& [key, wanted] : pattern.get_ref<const json::object_t&>()) {
        const std::string place = std::string(path).append("/").append(key);
        if (key == "*" ? actual.empty() : !actual.contains(key)) return place + " is missing";
        for (const auto& [name, value] : actual.get_ref<const json::object_t&>())
            if (difference.empty() && (key == "*" || key == name))
                difference = first_difference(wanted, value, place);
    }
    return difference;
}

std::string list_difference(const json& pattern, const json& actual, const std::string& path) {
    if (!pattern.empty() && pattern.back() == "...") {
        for (std::size_t at = 0; at + 1 < pattern.size(); ++at) {
            const auto matches = [&](const json& item) {
                return first_difference(pattern[at], item).empty();
            };
            if (std::ranges::none_of(actual.get_ref<const json::array_t&>(), matches))
                return path + " has no item like " + pattern[at].dump();
        }
        return "";
    }
    if (pattern.size() != actual.size()) return path + " has " + std::to_string(actual.size()) + " items";
    std::string difference;
    for (std::size_t at = 0; at < pattern.size() && difference.empty(); ++at)
        difference = first_difference(pattern[at], actual[at], path + "/" + std::to_string(at));
    return difference;
}

bool value_matches(const json& pattern, const json& actual) {
    if (pattern == "<text>") return actual.is_string();
    if (pattern == "<number>") return actual.is_number();
    if (pattern == "<number?>") return actual.is_number() || actual.is_null();
    if (pattern.is_number() && actual.is_number())
        return std::abs(pattern.get<double>() - actual.get<double>()) < 1e-6;
    return pattern == actual;
}

}  // namespace

std::string first_difference(const json& pattern, const json& actual, const std::string& path) {
    if (pattern.is_object() && actual.is_object()) return object_difference(pattern, actual, path);
    if (pattern.is_array() && actual.is_array()) return list_difference(pattern, actual, path);
    return value_matches(pattern, actual) ? "" : path + " is " + actual.dump() + ", not " + pattern.dump();
}

}  // namespace sg
