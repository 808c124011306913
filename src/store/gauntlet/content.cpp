#include "store/gauntlet/content.hpp"

#include "store/files/text_file.hpp"
#include "store/gauntlet/content_parts.hpp"

namespace sg::gauntlet {
namespace {

TomlField content_file(const std::filesystem::path& path) {
    return TomlField::parse(read_text_file(path, TomlField::most_bytes), path);
}

}  // namespace

Content load_skills(const std::filesystem::path& folder) {
    Content content;
    read_affixes(content_file(folder / "affixes.toml"), content);
    read_skills(content_file(folder / "skills.toml"), content);
    return content;
}

Content load_content(const std::filesystem::path& folder) {
    Content content = load_skills(folder);
    read_feats(content_file(folder / "feats.toml"), content);
    read_relics(content_file(folder / "relics.toml"), content);
    read_gloves(content_file(folder / "gloves.toml"), content);
    read_habits(content_file(folder / "habits.toml"), content);
    read_enemies(content_file(folder / "enemies.toml"), content);
    read_events(content_file(folder / "events.toml"), content);
    read_run(content_file(folder / "run.toml"), content);
    return content;
}

}  // namespace sg::gauntlet
