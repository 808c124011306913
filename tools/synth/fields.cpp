#include "synth/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "synth/source_error.hpp"

namespace sg::synth {
namespace {

const toml::table& require_table(const toml::node& node, std::string_view name) {
    if (!node.is_table()) throw SourceError(line_of(node), fmt::format("'{}' must be a table", name));
    return *node.as_table();
}

}  // namespace

int line_of(const toml::node& node) {
    return static_cast<int>(node.source().begin.line);
}

Fields::Fields(const toml::node& node, std::string_view name) : table_(require_table(node, name)) {}

void Fields::read(std::string_view key, double& target, double lowest, double highest) {
    const toml::node* node = find(key);
    if (node == nullptr) return;
    const std::optional<double> value = node->value<double>();
    if (!value || std::isnan(*value) || *value < lowest || *value > highest) {
        throw SourceError(line_of(*node),
                          fmt::format("'{}' must be a number from {} to {}", key, lowest, highest));
    }
    target = *value;
}

void Fields::read(std::string_view key, bool& target) {
    const toml::node* node = find(key);
    if (node == nullptr) return;
    if (!node->is_boolean())
        throw SourceError(line_of(*node), fmt::format("'{}' must be true or false", key));
    target = node->as_boolean()->get();
}

const toml::table& Fields::table(std::string_view key) {
    static const toml::table empty;
    const toml::node* node = find(key);
    return node == nullptr ? empty : require_table(*node, key);
}

void Fields::reject_unknown_keys() const {
    for (const auto& [key, node] : table_) {
        if (!known_.contains(key.str()))
            throw SourceError(line_of(node), fmt::format("unknown key '{}'", key.str()));
    }
}

int Fields::index_among(const toml::node& node, std::string_view key,
                        std::initializer_list<std::string_view> names) {
    const auto* const match = std::ranges::find(names, node.value_or(std::string_view{}));
    if (match == names.end()) {
        throw SourceError(line_of(node), fmt::format("'{}' must be one of {}", key,
                                                     fmt::join(names.begin(), names.end(), ", ")));
    }
    return static_cast<int>(match - names.begin());
}

const toml::node* Fields::find(std::string_view key) {
    known_.emplace(key);
    return table_.get(key);
}

}  // namespace sg::synth
