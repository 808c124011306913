#include "text/catalogue.hpp"

#include <algorithm>

namespace sg {
namespace {

std::string filled_in(std::string_view pattern, const std::vector<Value>& values) {
    std::string text;
    while (true) {
        const std::size_t open = pattern.find('{');
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) return text.append(pattern);
        const auto value =
            std::ranges::find(values, pattern.substr(open + 1, close - open - 1), &Value::name);
        if (value == values.end())
            text.append(pattern.substr(0, close + 1));
        else
            text.append(pattern.substr(0, open)).append(value->text);
        pattern.remove_prefix(close + 1);
    }
}

}  // namespace

std::optional<std::string> Catalogue::find(std::string_view id, const std::vector<Value>& values) const {
    const auto is_one = [](const Value& value) { return value.name == "count" && value.text == "1"; };
    auto entry =
        std::ranges::any_of(values, is_one) ? entries_.find(std::string(id) + "_one") : entries_.end();
    if (entry == entries_.end()) entry = entries_.find(id);
    if (entry == entries_.end()) return std::nullopt;
    return filled_in(entry->second, values);
}

std::string Catalogue::operator()(std::string_view id, const std::vector<Value>& values) const {
    if (std::optional<std::string> text = find(id, values)) return *std::move(text);
    return std::string("[").append(id).append("]");
}

std::string Catalogue::in(std::string_view group, std::string_view id,
                          const std::vector<Value>& values) const {
    return (*this)(std::string(group).append(".").append(id), values);
}

}  // namespace sg
