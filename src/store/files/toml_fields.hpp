// Reads typed values from a TOML file, and reports a bad one with its file and line.
#pragma once

#include <toml++/toml.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/ids.hpp"
#include "store/files/file_error.hpp"
#include "store/files/plain_words.hpp"

namespace sg {

// Every error throws FailureError; see refuse_file. Keys and words may be in any letter case, with
// spaces around them.
class TomlField {
public:
    static constexpr std::size_t most_bytes = 64UL * 1024;
    static constexpr std::size_t longest_id = 24;

    // Parses the text and returns its top-level table. The path is only used in messages.
    static TomlField parse(std::string_view text, const std::filesystem::path& path);

    // Calls refuse_file with this field's line, and its name as {key}.
    [[noreturn]] void fail(const std::string& id, ErrorValues values = {}) const;
    const std::string& name() const { return name_; }
    bool is_table() const { return node_->is_table(); }
    bool is_text() const { return node_->is_string(); }

    // Throws unless this is a table whose keys are all in `keys`.
    void allow_keys(const std::vector<std::string_view>& keys) const;
    std::optional<TomlField> find(std::string_view key) const;
    // Returns the field with this key. Throws if it is missing.
    TomlField operator[](std::string_view key) const;
    std::vector<TomlField> list(int least, int most) const;
    // Returns the members of a list. Any other value is treated as a list of one.
    std::vector<TomlField> items() const;
    // Returns the values of a table in the file's order, each named by its key.
    std::vector<TomlField> entries() const;

    int whole(int low, int high) const;
    // Reads a number with up to two decimals, and returns it times 100. The limits apply before multiplying.
    int hundredths(int low, int high) const;
    bool flag() const;
    // Returns the text, trimmed and with single spaces, in its original letter case.
    std::string as_typed() const;
    // Returns the text, trimmed and in lower case.
    std::string text() const;
    // Returns the text, split at spaces.
    std::vector<std::string> words() const;
    // Returns the text, which may contain only a-z, 0-9 and _. So it is safe in a file name or a text id.
    std::string id() const;

    // Finds this field's text, or `word`, in `ids`, and returns the enumerator with that index.
    template <class Enum>
    Enum choice(std::span<const std::string_view> ids) const {
        return choice<Enum>(ids, text());
    }
    template <class Enum>
    Enum choice(std::span<const std::string_view> ids, std::string_view word) const {
        if (const std::optional<Enum> chosen = parse_id<Enum>(ids, word)) return *chosen;
        fail("not_choice", {{"choices", listed(ids)}, {"name", std::string(word)}});
    }

private:
    struct Document {
        std::filesystem::path path;
        toml::table top;
    };

    TomlField(std::shared_ptr<const Document> document, const toml::node& node, std::string name);

    const toml::table& table() const;
    double number() const;

    std::shared_ptr<const Document> document_;
    const toml::node* node_;
    std::string name_;  // the field's key; a list's members have the list's key
};

}  // namespace sg
