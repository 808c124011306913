#include "store/files/toml_fields.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "store/files/plain_words.hpp"
#include "store/files/toml_text.hpp"

namespace sg {
namespace {

std::string span_text(int low, int high) {
    return std::to_string(low) + (low == high ? "" : " to " + std::to_string(high));
}

}  // namespace

TomlField::TomlField(std::shared_ptr<const Document> document, const toml::node& node, std::string name)
    : document_(std::move(document)), node_(&node), name_(std::move(name)) {}

TomlField TomlField::parse(std::string_view text, const std::filesystem::path& path) {
    if (text.size() > most_bytes)
        throw std::runtime_error(path.string() + ": larger than " + std::to_string(most_bytes / 1024) +
                                 " KB");
    try {
        const auto document = std::make_shared<const Document>(
            Document{path.string(), toml::parse(tamed_toml(text, path.string()))});
        return {document, document->top, "the file"};
    } catch (const toml::parse_error& error) {
        fail_at_line(path.string(), error.source().begin.line, std::string(error.description()));
    }
}

void TomlField::fail(const std::string& reason) const {
    fail_at_line(document_->path, node_->source().begin.line, reason);
}

const toml::table& TomlField::table() const {
    if (!is_table()) fail(name_ + " must be a table");
    return *node_->as_table();
}

void TomlField::allow_keys(const std::vector<std::string_view>& keys) const {
    std::vector<std::string> seen;
    for (const auto& [key, node] : table()) {
        const TomlField field(document_, node, lowered(trimmed(key.str())));
        if (std::ranges::count(keys, field.name_) == 0)
            field.fail("unknown key \"" + field.name_ + "\"; the keys are " + listed(keys));
        if (std::ranges::count(seen, field.name_) > 0) field.fail(field.name_ + " is given twice");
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
    if (!field) fail(std::string(key) + " is missing");
    return *field;
}

std::vector<TomlField> TomlField::list(int least, int most) const {
    const toml::array* const array = node_->as_array();
    if (array == nullptr || std::ssize(*array) < least || std::ssize(*array) > most)
        fail(name_ + " must be a list of " + span_text(least, most));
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

// Not a number unless it is one, which then fails every comparison.
double TomlField::number() const {
    if (is_text()) fail(name_ + " must be a number, without quotes");
    return node_->is_number() ? node_->value_or(std::nan("")) : std::nan("");
}

int TomlField::whole(int low, int high) const {
    const double value = number();
    const bool fits = value >= low && value <= high && value == std::floor(value);
    if (!fits) fail(name_ + " must be a whole number from " + span_text(low, high));
    return static_cast<int>(value);
}

int TomlField::hundredths(int low, int high) const {
    const double value = number();
    const double rounded = std::round(100 * value);
    const bool fits = value >= low && value <= high && std::abs(100 * value - rounded) < 1e-6;
    if (!fits) fail(name_ + " must be a number from " + span_text(low, high) + ", with two decimals at most");
    return static_cast<int>(rounded);
}

bool TomlField::flag() const {
    if (!node_->is_boolean()) fail(name_ + " must be true or false");
    return node_->as_boolean()->get();
}

std::string TomlField::text() const {
    if (!is_text()) fail(name_ + " must be text in quotes");
    return lowered(trimmed(node_->as_string()->get()));
}

std::string TomlField::as_typed() const {
    if (!is_text()) fail(name_ + " must be text in quotes");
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
        fail(name_ + " must be 1 to " + std::to_string(longest_id) + " of a-z, 0-9 and _");
    return id;
}

std::size_t TomlField::place_in(std::span<const std::string_view> ids, std::string_view word) const {
    const auto found = std::ranges::find(ids, word);
    if (found == ids.end()) fail(name_ + " takes " + listed(ids) + ", not \"" + std::string(word) + '"');
    return static_cast<std::size_t>(found - ids.begin());
}

}  // namespace sg
