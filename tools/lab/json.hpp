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

// Paths, commands and names may hold bytes that are not UTF-8. Those become U+FFFD.
inline std::string json_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

inline void print_json(const Json& json, std::ostream& out) {
    out << json_text(json) << '\n';
}

// Prints a list an item at a time, in the same layout as `print_json`.
class JsonListPrinter {
public:
    explicit JsonListPrinter(std::ostream& out) : out_(out) {}

    void add(Json item) {
        // Format a list of one item, to get the indent, and cut off its "[" and "\n]".
        const std::string text = json_text(Json::array({std::move(item)}));
        out_ << (empty_ ? '[' : ',') << std::string_view(text).substr(1, text.size() - 3);
        empty_ = false;
    }
    void finish() { out_ << (empty_ ? "[]\n" : "\n]\n"); }

private:
    std::ostream& out_;
    bool empty_ = true;
};

}  // namespace sg::lab
