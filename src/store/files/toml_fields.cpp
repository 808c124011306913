#include "store/files/toml_fields.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "store/files/toml_text.hpp"

namespace sg {
namespace {

constexpr int most_nesting = 8;
// Limits the depth of a dotted key (a.b.c), on which toml++ would recurse without limit. A key is always on
// one line.
constexpr int most_dots_in_line = 400;

ErrorValues limits(int low, int high) {
    return {{"low", std::to_string(low)}, {"high", std::to_string(high)}};
}

[[noreturn]] void refuse_nesting(const std::filesystem::path& path, std::size_t line) {
    refuse_file(path, line, "too_deep", {{"most", std::to_string(most_nesting)}});
}

std::string checked_toml(std::string_view text, const std::filesystem::path& path) {
    std::string toml;
    std::size_t number = 0;
    try {
        for (const std::string& typed : split(text, '\n')) {
            number += 1;
            const std::string line = with_ascii_punctuation(typed);
            if (std::ranges::count(line, '.') > most_dots_in_line) refuse_nesting(path, number);
            toml += line + '\n';
        }
    } catch (const std::range_error&) {
        refuse_file(path, number, "not_utf8");
    }
    return toml;
}

void check_nesting(const toml::node& node, int depth, const std::filesystem::path& path) {
    if (node.is_value()) return;
    if (depth > most_nesting) refuse_nesting(path, node.source().begin.line);
    if (const toml::table* table = node.as_table())
        for (const auto& [key, child] : *table) check_nesting(child, depth + 1, path);
    else
        for (const toml::node& child : *node.as_array()) check_nesting(child, depth + 1, path);
}

}  // namespace

TomlField::TomlField(std::shared_ptr<const Document> document, const toml::node& node, std::string name)
    : document_(std::move(document)), node_(&node), name_(std::move(name)) {}

TomlField TomlField::parse(std::string_view text, const std::filesystem::path& path) {
    if (text.size() > most_bytes)
        refuse_file(path, 0, "too_large", {{"most", std::to_string(most_bytes / 1024)}});
    try {
        const auto document =
            std::make_shared<const Document>(Document{path, toml::parse(checked_toml(text, path))});
        check_nesting(document->top, 0, path);
        return {document, document->top, path.filename().string()};
    } catch (const toml::parse_error& error) {
        const std::size_t line = std::max(1U, error.source().begin.line);
        const std::string detail(error.description());
        if (detail.find("TOML_MAX_NESTED_VALUES") != std::string::npos) refuse_nesting(path, line);
        refuse_file(path, line, "syntax", {{"detail", detail}});
    }
}

void TomlField::fail(const std::string& id, ErrorValues values) const {
    values.emplace_back("key", name_);
    refuse_file(document_->path, std::max(1U, node_->source().begin.line), id, std::move(values));
}

const toml::table& TomlField::table() const {
    if (!is_table()) fail("not_table");
    return *node_->as_table();
}

void TomlField::allow_keys(const std::vector<std::string_view>& keys) const {
    std::vector<std::string> seen;
    for (const auto& [key, node] : table()) {
        const TomlField field(document_, node, lowered(trimmed(key.str())));
        if (std::ranges::count(keys, field.name_) == 0) field.fail("unknown_key", {{"keys", listed(keys)}});
        if (std::ranges::count(seen, field.name_) > 0) field.fail("repeated_key");
        seen.push_back(field.name_);
    }
}

std::optional<TomlField> TomlField::find(std::string_view key) const {
    for (const auto& [typed, node] : table())
        if (lowered(trimmed(typed.str())) == key) return TomlField(document_, node, std::string(key));
    return std::nullopt;
}

TomlField TomlField::operator[](std::string_view key) const {
    const std::optional<TomlField> field = find(key);
    if (!field) fail("missing_key", {{"name", std::string(key)}});
    return *field;
}

std::vector<TomlField> TomlField::list(int least, int most) const {
    const toml::array* const array = node_->as_array();
    if (array == nullptr || std::ssize(*array) < least || std::ssize(*array) > most)
        fail(least == most ? "not_list_of" : "not_list", limits(least, most));
    std::vector<TomlField> fields;
    fields.reserve(array->size());
    for (const toml::node& node : *array) fields.push_back({document_, node, name_});
    return fields;
}

std::vector<TomlField> TomlField::items() const {
    return node_->is_array() ? list(0, most_bytes) : std::vector{*this};
}

std::vector<TomlField> TomlField::entries() const {
    std::vector<TomlField> fields;
    fields.reserve(table().size());
    for (const auto& [key, node] : table()) fields.push_back({document_, node, std::string(key.str())});
    std::ranges::sort(fields, {}, [](const TomlField& field) {
        return std::pair{field.node_->source().begin.line, field.node_->source().begin.column};
    });
    return fields;
}

// Returns NaN for other types, so that the caller's range check fails.
double TomlField::number() const {
    if (is_text()) fail("quoted_number");
    return node_->is_number() ? node_->value_or(std::nan("")) : std::nan("");
}

int TomlField::whole(int low, int high) const {
    const double value = number();
    const bool fits = value >= low && value <= high && value == std::floor(value);
    if (!fits) fail("not_whole", limits(low, high));
    return static_cast<int>(value);
}

int TomlField::hundredths(int low, int high) const {
    const double value = number();
    const double rounded = std::round(100 * value);
    const bool fits = value >= low && value <= high && std::abs(100 * value - rounded) < 1e-6;
    if (!fits) fail("not_decimal", limits(low, high));
    return static_cast<int>(rounded);
}

bool TomlField::flag() const {
    if (!node_->is_boolean()) fail("not_flag");
    return node_->as_boolean()->get();
}

std::string TomlField::text() const {
    if (!is_text()) fail("not_text");
    return lowered(trimmed(node_->as_string()->get()));
}

std::string TomlField::as_typed() const {
    if (!is_text()) fail("not_text");
    std::string typed;
    for (const char letter : trimmed(node_->as_string()->get()))
        if (letter != ' ' || !typed.ends_with(' ')) typed += letter;
    return typed;
}

std::vector<std::string> TomlField::words() const {
    return words_of(text());
}

std::string TomlField::id() const {
    std::string id = text();
    if (id.empty() || id.size() > longest_id ||
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
        fail("not_id", {{"most", std::to_string(longest_id)}});
    return id;
}

}  // namespace sg
