// The readers of Gauntlet's four content files, and what they share.
#pragma once

#include "core/gauntlet/content.hpp"
#include "store/files/toml_fields.hpp"

namespace sg::gauntlet {

// Each adds its part to the content, and refers only to the parts above it.
void read_affixes(const TomlField& file, Content& content);
void read_skills(const TomlField& file, Content& content);
void read_enemies(const TomlField& file, Content& content);
void read_run(const TomlField& file, Content& content);

// Of an affix that lands on a throw.
Grant read_grant(const TomlField& field, const Content& content);

template <class Entry>
std::string read_new_id(const TomlField& entry, const std::vector<Entry>& earlier) {
    std::string id = entry["id"].id();
    if (index_named(earlier, id)) entry["id"].fail("the id \"" + id + "\" is already taken");
    return id;
}

template <class Entry>
int read_reference(const TomlField& field, const std::vector<Entry>& entries, const std::string& kind) {
    const std::optional<int> index = index_named(entries, field.id());
    if (!index) field.fail("there is no " + kind + " \"" + field.id() + '"');
    return *index;
}

}  // namespace sg::gauntlet
