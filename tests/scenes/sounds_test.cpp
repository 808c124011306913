#include "engine/sounds.hpp"

#include <gmock/gmock.h>

#include <set>

#include "store/files/folders.hpp"
#include "store/files/text_file.hpp"

namespace sg {
namespace {

// "match_won" becomes "MatchWon".
std::string enumerator_for(std::string_view id) {
    std::string name;
    for (std::size_t at = 0; at < id.size(); ++at)
        if (id[at] != '_')
            name += at == 0 || id[at - 1] == '_' ? static_cast<char>(std::toupper(id[at])) : id[at];
    return name;
}

TEST(Sounds, EachHasAFileAndEachFileIsOneOfThem) {
    std::multiset<std::string> declared(sound_ids.begin(), sound_ids.end());
    for (const std::string_view id : music_ids) declared.emplace(id);
    std::multiset<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(asset_folder() / "sound"))
        if (entry.path().extension() == ".ogg") files.insert(entry.path().stem());
    EXPECT_EQ(declared, files);
}

TEST(Sounds, EachIsPlayedByAScreen) {
    std::string source;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SG_SOURCE_DIR "/src/scenes"))
        if (entry.is_regular_file()) source += read_text_file(entry.path(), 1U << 20U);
    const auto used = [&](const std::string& type, std::string_view id) {
        return testing::Value(source, testing::ContainsRegex(type + enumerator_for(id) + "[^A-Za-z]"));
    };
    for (const std::string_view id : sound_ids) EXPECT_TRUE(used("Sound::", id)) << id;
    for (const std::string_view id : music_ids) EXPECT_TRUE(used("Music::", id)) << id;
}

}  // namespace
}  // namespace sg
