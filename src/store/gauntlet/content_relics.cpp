// Reads relics and gloves, and the feats that unlock them.
#include "core/gauntlet/hero.hpp"
#include "store/gauntlet/content_parts.hpp"

namespace sg::gauntlet {
namespace {

std::optional<int> read_feat(const TomlField& entry, const Content& content) {
    const std::optional<TomlField> feat = entry.find("feat");
    return feat ? std::optional(read_reference(*feat, content.feats, "feat")) : std::nullopt;
}

std::string read_build(const TomlField& entry) {
    const std::optional<TomlField> build = entry.find("build");
    return build ? build->id() : "";
}

}  // namespace

void read_feats(const TomlField& file, Content& content) {
    // Measures over all runs. Their order must match the values of Feat::Scope that follow Run.
    constexpr auto career_ids =
        std::to_array<std::string_view>({"runs", "runs_won", "runs_lost", "tier_won"});
    std::vector<std::string_view> ids(measure_ids.begin(), measure_ids.end());
    ids.insert(ids.end(), career_ids.begin(), career_ids.end());

    file.allow_keys({"feat"});
    for (const TomlField& entry : file["feat"].list(1, 100)) {
        entry.allow_keys({"id", "measure", "at_least"});
        Feat feat{.id = read_new_id(entry, content.feats), .at_least = entry["at_least"].whole(1, 999'999)};
        const int index = entry["measure"].choice<int>(ids);
        if (index < std::ssize(measure_ids))
            feat.measure = static_cast<Measure>(index);
        else
            feat.scope = static_cast<Feat::Scope>(1 + index - std::ssize(measure_ids));
        content.feats.push_back(feat);
    }
}

void read_relics(const TomlField& file, Content& content) {
    file.allow_keys({"relic"});
    for (const TomlField& entry : file["relic"].list(1, 200)) {
        entry.allow_keys({"id", "rarity", "build", "follows", "feat", "effects"});
        const std::optional<TomlField> follows = entry.find("follows");
        content.relics.push_back({.id = read_new_id(entry, content.relics),
                                  .rarity = entry["rarity"].choice<Rarity>(rarity_ids),
                                  .build = follows ? entry["build"].id() : read_build(entry),
                                  .follows = follows && follows->flag(),
                                  .feat = read_feat(entry, content),
                                  .effects = read_effects(entry["effects"], content)});
    }
}

void read_gloves(const TomlField& file, Content& content) {
    file.allow_keys({"glove"});
    for (const TomlField& entry : file["glove"].list(1, 6)) {
        entry.allow_keys({"id", "special", "health", "coins", "build", "feat", "effects"});
        const Glove glove{.id = read_new_id(entry, content.gloves),
                          .special = read_reference(entry["special"], content.skills, "skill"),
                          .health = entry["health"].whole(1, Hero::most_health),
                          .coins = entry["coins"].whole(0, Hero::most_coins),
                          .build = read_build(entry),
                          .feat = read_feat(entry, content),
                          .effects = read_effects(entry.find("effects"), content)};
        if (glove.special < Content::first_special) entry["special"].fail("not_special");
        if (glove.feat && content.gloves.empty()) entry["feat"].fail("first_glove");
        content.gloves.push_back(glove);
    }
}

}  // namespace sg::gauntlet
