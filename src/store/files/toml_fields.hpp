// Typed values from a TOML content file, each of which can be refused with its file and line.
#pragma once

#include <toml++/toml.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sg {

// Every fault throws std::runtime_error: "FILE:LINE: reason". Keys and words may be in any letter case, with
// spaces around them.
class TomlField {
public:
    static constexpr std::size_t most_bytes = 64UL * 1024;
    static constexpr std::size_t longest_id = 24;

    // The file's top table. The path only names it in messages.
    static TomlField parse(std::string_view text, const std::filesystem::path& path);

    [[noreturn]] void fail(const std::string& reason) const;
    const std::string& name() const { return name_; }
    bool is_table() const { return node_->is_table(); }
    bool is_text() const { return node_->is_string(); }

    // Refuses anything but a table with no other keys than these.
    void allow_keys(const std::vector<std::string_view>& keys) const;
    std::optional<TomlField> find(std::string_view key) const;
    // Refuses a table that lacks the key.
    TomlField operator[](std::string_view key) const;
    std::vector<TomlField> list(int least, int most) const;
    // The members of a list; anything else is a list of one.
    std::vector<TomlField> items() const;
    // The values of a table in the file's order, each named by its key as typed.
    std::vector<TomlField> entries() const;

    int whole(int low, int high) const;
    // A number with up to two decimals, times 100. The limits are whole numbers, as the file would have them.
    int hundredths(int low, int high) const;
    bool flag() const;
    // In its own letter case, with single spaces.
    std::string as_typed() const;
    // In lower case.
    std::vector<std::string> words() const;
    // Of a-z, 0-9 and _, so that it is safe in a file name or a catalogue's key.
    std::string id() const;

    // The enumerator at the place that this field, or one of its words, has in `ids`.
    template <class Enum>
    Enum choice(std::span<const std::string_view> ids) const {
        return choice<Enum>(ids, text());
    }
    template <class Enum>
    Enum choice(std::span<const std::string_view> ids, std::string_view word) const {
        return static_cast<Enum>(place_in(ids, word));
    }

private:
    struct Document {
        std::string path;
        toml::table top;
    };

    TomlField(std::shared_ptr<const Document> document, const toml::node& node, std::string name);

    const toml::table& table() const;
    double number() const;
    std::string text() const;
    std::size_t place_in(std::span<const std::string_view> ids, std::string_view word) const;

    std::shared_ptr<const Document> document_;
    const toml::node* node_;
    std::string name_;  // its key, or that of the list that it is in
};

}  // namespace sg
