// The words of one language, looked up by id and filled in with values.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sg {

// The text that replaces {name} in an entry. Braces inside it are left as they are.
struct Value {
    Value(std::string_view placeholder, std::string_view words) : name(placeholder), text(words) {}
    Value(std::string_view placeholder, int number) : name(placeholder), text(std::to_string(number)) {}

    std::string name;
    std::string text;
};

class Catalogue {
public:
    using Entries = std::map<std::string, std::string, std::less<>>;

    Catalogue() = default;
    explicit Catalogue(Entries entries) : entries_(std::move(entries)) {}

    // Returns the text with its values filled in, or nothing for an unknown id. If `count` is 1, prefers the
    // entry ID_one.
    std::optional<std::string> find(std::string_view id, const std::vector<Value>& values = {}) const;
    // Like `find`, but a missing entry shows as "[ID]".
    std::string operator()(std::string_view id, const std::vector<Value>& values = {}) const;
    // Returns the entry GROUP.ID.
    std::string in(std::string_view group, std::string_view id, const std::vector<Value>& values = {}) const;

    // Translates a Notice, with its failure in place of {cause}. This and `explain` are templates because
    // src/text may not include src/core.
    template <class Notice>
    std::string say(const Notice& notice) const {
        std::vector<Value> values = values_of(notice);
        if constexpr (requires { notice.failure; })
            if (notice.failure) values.emplace_back("cause", explain(*notice.failure));
        return (*this)(notice.id, values);
    }
    // Translates a Failure, after its file and line if it has them.
    template <class Failure>
    std::string explain(const Failure& failure) const {
        std::string cause = (*this)(failure.id(), values_of(failure));
        if (failure.file.empty()) return cause;
        return (*this)(failure.line > 0 ? "file_error.at_line" : "file_error.in_file",
                       {{"file", failure.file}, {"line", failure.line}, {"cause", cause}});
    }
    const Entries& entries() const { return entries_; }

private:
    static std::vector<Value> values_of(const auto& message) {
        std::vector<Value> values;
        values.reserve(message.values.size());
        for (const auto& [name, words] : message.values) values.emplace_back(name, words);
        return values;
    }

    Entries entries_;
};

}  // namespace sg
