// The words of one language, looked up by id and filled in with values.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sg {

// What replaces {name} in an entry. It is never read as a pattern itself.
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

    // With a `count` of 1, the entry ID_one is taken if there is one. A missing entry shows as "[ID]".
    std::string operator()(std::string_view id, const std::vector<Value>& values = {}) const;
    // The entry GROUP.ID, for ids that come from the rules.
    std::string in(std::string_view group, std::string_view id, const std::vector<Value>& values = {}) const;

    // For what the rules say: anything with an `id`, and `values` that are pairs of a name and its text.
    // If it has a `failure`, that is said in place of {cause}.
    template <class Phrase>
    std::string say(const Phrase& phrase) const {
        std::vector<Value> values;
        values.reserve(phrase.values.size());
        for (const auto& [name, words] : phrase.values) values.emplace_back(name, words);
        if constexpr (requires { phrase.failure; })
            if (phrase.failure)
                values.emplace_back("cause", say(Cause{phrase.failure->id(), phrase.failure->values}));
        return (*this)(phrase.id, values);
    }
    const Entries& entries() const { return entries_; }

private:
    struct Cause {
        std::string id;
        std::vector<std::pair<std::string, std::string>> values;
    };

    Entries entries_;
};

}  // namespace sg
