// The readers of Gauntlet's content files, and what they share.
#pragma once

#include "core/gauntlet/content.hpp"
#include "store/files/toml_fields.hpp"

namespace sg::gauntlet {

// Call these in order: each file may refer to entries of the files before it.
void read_affixes(const TomlField& file, Content& content);
void read_skills(const TomlField& file, Content& content);
void read_feats(const TomlField& file, Content& content);
void read_relics(const TomlField& file, Content& content);
void read_gloves(const TomlField& file, Content& content);
void read_habits(const TomlField& file, Content& content);
void read_enemies(const TomlField& file, Content& content);
void read_events(const TomlField& file, Content& content);
void read_run(const TomlField& file, Content& content);

inline constexpr std::array stat_ids{id_of(Stat::Damage), id_of(Stat::Cooldown), id_of(Stat::Crit),
                                     id_of(Stat::TrueDamage)};

// Reads a stat. It may be negative if it is a `change` made by an effect, but not if it is a base value.
int read_stat(const TomlField& field, Stat stat, bool change);
// Returns no effects if the list is absent.
std::vector<Effect> read_effects(const std::optional<TomlField>& list, const Content& content);
// Reads the id of an affix that can attach to a throw.
int read_throw_affix(const TomlField& field, const Content& content);
// Reads such an affix and its duration.
Grant read_grant(const TomlField& field, const Content& content);

inline int whole_or_zero(const TomlField& table, std::string_view key, Range limits) {
    const std::optional<TomlField> number = table.find(key);
    return number ? number->whole(limits.low, limits.high) : 0;
}

template <class Entry>
std::string read_new_id(const TomlField& entry, const std::vector<Entry>& earlier) {
    std::string id = entry["id"].id();
    if (index_named(earlier, id)) entry["id"].fail("id_taken", {{"name", id}});
    return id;
}

template <class Entry>
int read_reference(const TomlField& field, const std::vector<Entry>& entries, const std::string& kind) {
    const std::optional<int> index = index_named(entries, field.id());
    if (!index) field.fail("unknown_" + kind, {{"name", field.id()}});
    return *index;
}

}  // namespace sg::gauntlet
