// The screens for profiles and history, at their fullest.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"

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

}  // namespace
}  // namespace sg
