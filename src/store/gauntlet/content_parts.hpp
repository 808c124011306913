// The readers of Gauntlet's four content files, and what they share.
#pragma once

#include "core/gauntlet/content.hpp"
#include "store/files/toml_fields.hpp"

namespace sg::gauntlet {

// Call these in order: each file may refer to entries of the files before it.
void read_affixes(const TomlField& file, Content& content);
void read_skills(const TomlField& file, Content& content);
void read_enemies(const TomlField& file, Content& content);
void read_run(const TomlField& file, Content& content);

// Reads an affix and its duration. The affix must be one that can attach to a throw.
Grant read_grant(const TomlField& field, const Content& content);

template <class Entry>
std::string read_new_id(const TomlField& entry, const std::vector<Entry>& earlier) {
    std::string id = entry["id"].id();
    if (index_named(earlier, id)) entry["id"].fail("id_taken", {{"name", id}});
    return id;
}

template <class Entry>
int read_reference(const TomlField& field, const std::vector<Entry>& entries, const std::string& error_id) {
    const std::optional<int> index = index_named(entries, field.id());
    if (!index) field.fail(error_id, {{"name", field.id()}});
    return *index;
}

}  // namespace sg::gauntlet
