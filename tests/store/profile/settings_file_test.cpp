// settings.toml as people save it, and as they get it wrong.
#include <gmock/gmock.h>

#include "store/profile/settings_file.hpp"
#include "support/notices.hpp"
#include "support/said.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

struct SettingsFile : testing::Test {
    Settings load(std::string_view bytes) {
        notices.clear();
        folder.write("settings.toml", bytes);
        return load_settings(path, notices);
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "settings.toml";
    Notices notices;
};

std::string as_utf16(std::string_view ascii, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : ascii)
        bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
}

TEST_F(SettingsFile, NoFileMeansTheDefaults) {
    EXPECT_EQ(load_settings(path, notices), Settings{});
    EXPECT_EQ(told(notices), "");
}

TEST_F(SettingsFile, EverySettingSurvivesSaving) {
    Settings changed{.bindings = {{"key_rock", "f"}, {"pad_up", "lb"}}};
    for (const SettingSpec& spec : setting_specs) {
        if (const auto* flag = std::get_if<SettingSpec::Switch>(&spec.kind))
            changed.*flag->member = !(changed.*flag->member);
        if (const auto* number = std::get_if<SettingSpec::Percent>(&spec.kind))
            changed.*number->member = number->low;
        if (const auto* choice = std::get_if<SettingSpec::Choice>(&spec.kind))
            changed.*choice->member = choice->choices.back();
    }
    save_settings(path, {}, changed);
    EXPECT_EQ(load_settings(path, notices), changed);
    EXPECT_EQ(told(notices), "");
}

TEST_F(SettingsFile, AnyEditorsSpellingReadsTheSame) {
    const std::string plain = "music_volume = 5\r\nlanguage = \"zh-Hans\"\r\n";
    for (const std::string& bytes : std::vector<std::string>{
             plain, "\uFEFF" + plain, as_utf16(plain, false), as_utf16(plain, true),
             "music_volume=5\rlanguage='zh-Hans'", "\n\tMusic_Volume  = 5.0 \nLANGUAGE = \" ZH-HANS \"\n\n",
             "music_volume\u00A0=\u30005 # caf\xE9\n\"language\" = \"zh-Hans\""}) {
        EXPECT_EQ(load(bytes), (Settings{.music_volume = 5, .language = "zh-Hans"})) << bytes;
        EXPECT_EQ(told(notices), "") << bytes;
    }
}

TEST_F(SettingsFile, ABadValueIsNamedAndCostsNeitherOtherSettingsNorTheFile) {
    for (const std::string value :
         {"101", "-1", "5.5", "nan", "1e30", "4294967301", "true", "\"5\"", "loud", "", "[5"}) {
        const std::string bytes = "rumble = false\nmusic_volume = " + value;
        EXPECT_EQ(load(bytes), Settings{.rumble = false}) << value;
        EXPECT_EQ(told(notices), "setting_bad 2 music_volume 0-100") << value;
        EXPECT_EQ(folder.read("settings.toml"), bytes);
    }
}

TEST_F(SettingsFile, OnlyTheFirstThreeUnknownLinesAreNamed) {
    load("a = 1\n# fine\nb\nc\nd\n");
    EXPECT_EQ(told(notices), "setting_unknown 1; setting_unknown 3; setting_unknown 4");
}

TEST_F(SettingsFile, ABindingKeepsItsLineForTheEngineToReport) {
    folder.write("settings.toml", "\nKey_Rok = 'F'\npad_up = 3\n");
    SettingLines lines;
    EXPECT_EQ(load_settings(path, notices, &lines), (Settings{.bindings = {{"key_rok", "f"}}}));
    EXPECT_EQ(lines.at("key_rok"), 2);
    EXPECT_THAT(told(notices), testing::StartsWith("setting_bad 3 pad_up"));
}

TEST_F(SettingsFile, SavingKeepsThePlayersOwnLines) {
    load("# mine\nMusic_Volume=5 # quiet\ndead_zone = oops\n");
    save_settings(path, {.music_volume = 5}, {.music_volume = 7, .rumble = false});
    EXPECT_EQ(folder.read("settings.toml"),
              "# mine\nmusic_volume = 7  # quiet\ndead_zone = oops\nrumble = false\n");
}

TEST_F(SettingsFile, AnUnreadableFileIsReportedAndNeverReplaced) {
    const std::string huge(70'000, '#');
    EXPECT_EQ(load(huge), Settings{});
    EXPECT_THAT(said(notices.at(0), "en"), testing::HasSubstr("(settings.toml: larger than 64 KB)"));
    EXPECT_THAT(said(notices.at(0), "zh-Hant"), testing::HasSubstr("settings.toml：檔案超過 64 KB"));
    EXPECT_THROW(save_settings(path, {}, {.rumble = false}), std::runtime_error);
    EXPECT_EQ(folder.read("settings.toml"), huge);
}

TEST_F(SettingsFile, ALinkedFileStaysLinked) {
    folder.write("dotfile", "rumble = true\n");
    std::filesystem::create_symlink(folder / "dotfile", path);
    save_settings(path, {}, {.rumble = false});
    EXPECT_EQ(folder.read("dotfile"), "rumble = false\n");
}

}  // namespace
}  // namespace sg
