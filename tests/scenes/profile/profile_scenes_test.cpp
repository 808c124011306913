// The screens for profiles and history, at their fullest.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "support/bad_disks.hpp"

namespace sg {
namespace {

class ProfileLayout : public testing::TestWithParam<std::string> {};

TEST_P(ProfileLayout, TheMostProfilesWithTheWidestNamesAndAnExportsPathFit) {
    Cabinet cabinet({.language = GetParam()});
    const auto expect_whole = [&](const Route& route) {
        cabinet.director.go(route);
        cabinet.wait(1);
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << "in " << cabinet.scene();
    };
    for (int number = 1; number < Profile::most; ++number)
        create_profile(player_folders(cabinet.folder.path()), "WWWWWWWWWWW" + std::to_string(number));
    expect_whole(route::Profiles{});
    expect_whole(route::DeleteProfile{1});
    cabinet.session.exporter().start();
    expect_whole(route::History{});
    EXPECT_NE(cabinet.look().find_text(cabinet.session.exporter().status().folder.filename().string()),
              nullptr);
}

INSTANTIATE_TEST_SUITE_P(Languages, ProfileLayout, testing::Values("en", "zh-Hans", "zh-Hant"));

TEST(ProfileName, OneThatIsTakenIsRefusedWithItsReason) {
    Cabinet cabinet({.place = route::ProfileName{}});
    cabinet.director.handle({.action = Action::Type, .text = "default"});
    cabinet.tap(Key::Enter);
    cabinet.wait(1);
    EXPECT_NE(cabinet.look().find_text(cabinet.text("profiles.name_taken")), nullptr);
    EXPECT_FALSE(cabinet.session.profiles().next_visit());
}

TEST(ProfileName, MayBeTypedInAnyScript) {
    using Keys = std::vector<std::string>;
    for (const Keys& keys : {Keys{"Ж", "еня"}, Keys{"प्रियंका"}, Keys{"ماء"}, Keys{"👩", "\u200D", "🚀"}}) {
        Cabinet cabinet({.place = route::ProfileName{}});
        std::string name;
        for (const std::string& text : keys) {
            cabinet.director.handle({.action = Action::Type, .text = text});
            name += text;
        }
        cabinet.director.handle({.action = Action::Type, .text = "\u202E"});
        cabinet.director.handle({.action = Action::Type, .text = "👍🏽"});
        cabinet.director.handle({.action = Action::Erase});
        cabinet.tap(Key::Enter);
        cabinet.wait(1);
        ASSERT_TRUE(cabinet.session.profiles().next_visit()) << name;
        EXPECT_EQ(cabinet.session.profiles().next_visit()->profile.name, name);
    }
}

TEST(CannotSave, TheWarningOutlastsOtherNoticesAndGoesOnlyWhenSavingWorks) {
    for (const char* language : {"en", "zh-Hans"}) {
        Cabinet cabinet({.format = Format::Endless, .language = language});
        const std::string warning = cabinet.text("hint.cannot_save");
        {
            const FullDisk full;
            cabinet.play("r");
            for (int pad = 0; pad < 3; ++pad) cabinet.director.announce(cabinet.text("notice.pad_lost"));
            cabinet.wait(30);
        }
        EXPECT_THAT(cabinet.look().words(), testing::HasSubstr(warning));
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
        cabinet.play("r");
        EXPECT_THAT(cabinet.look().words(), testing::Not(testing::HasSubstr(warning)));
    }
}

}  // namespace
}  // namespace sg
