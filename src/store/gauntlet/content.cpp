#include "store/gauntlet/content.hpp"

#include "store/files/text_file.hpp"
#include "store/gauntlet/content_parts.hpp"

namespace sg::gauntlet {

ContentText read_content(const std::filesystem::path& folder) {
    const auto read = [&](const char* name) { return read_text_file(folder / name, TomlField::most_bytes); };
    return {folder, read("skills.toml"), read("affixes.toml"), read("enemies.toml"), read("run.toml")};
}

Content parse_content(const ContentText& text) {
    Content content;
    read_affixes(TomlField::parse(text.affixes, text.folder / "affixes.toml"), content);
    read_skills(TomlField::parse(text.skills, text.folder / "skills.toml"), content);
    read_enemies(TomlField::parse(text.enemies, text.folder / "enemies.toml"), content);
    read_run(TomlField::parse(text.run, text.folder / "run.toml"), content);
    return content;
}

}  // namespace sg::gauntlet
