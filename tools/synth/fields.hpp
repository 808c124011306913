// Reads the keys of one TOML table, checking types and ranges and noticing misspelt keys.
#pragma once

#include <toml++/toml.h>

#include <functional>
#include <initializer_list>
#include <set>
#include <string>
#include <string_view>

namespace sg::synth {

int line_of(const toml::node& node);

// Each `read` leaves its target as it was if the key is absent. Mistakes throw SourceError.
class Fields {
public:
    // `name` identifies the table in error messages.
    Fields(const toml::node& node, std::string_view name);

    void read(std::string_view key, double& target, double lowest, double highest);
    void read(std::string_view key, bool& target);

    // `names` are in the order of the enumerators.
    template <typename Enum>
    void read(std::string_view key, Enum& target, std::initializer_list<std::string_view> names) {
        if (const toml::node* node = find(key)) target = static_cast<Enum>(index_among(*node, key, names));
    }

    // The table under `key`; an empty one if the key is absent.
    const toml::table& table(std::string_view key);

    // Call last. Throws for any key that was not read.
    void reject_unknown_keys() const;

private:
    static int index_among(const toml::node& node, std::string_view key,
                           std::initializer_list<std::string_view> names);
    const toml::node* find(std::string_view key);

    const toml::table& table_;
    std::set<std::string, std::less<>> known_;
};

}  // namespace sg::synth
