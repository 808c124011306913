// Every screen, in every language, at both sizes of text.
#include "tour.hpp"

#include <gmock/gmock.h>
#include <regex>
#include <set>

#include "store/files/text_file.hpp"
#include "touch_faults.hpp"

namespace sg {
namespace {

// As the headers of the scenes and dialogs give them.
std::set<std::string> all_scene_names() {
    const std::regex naming(R"re((?:name\(\) const override \{ return |\{\.name = )"(\w+)")re");
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SG_SOURCE_DIR "/src/scenes")) {
        const std::filesystem::path& file = entry.path();
        if (!file.string().ends_with("_scene.hpp") && file.parent_path().filename() != "dialogs") continue;
        const std::string header = read_text_file(file, 1U << 16U);
        for (std::sregex_iterator match(header.begin(), header.end(), naming), end; match != end; ++match)
            names.insert((*match)[1]);
    }
    return names;
}

class EveryScreen : public testing::TestWithParam<std::string> {};

TEST_P(EveryScreen, IsVisitedAndHasNoClippedTextMissingGlyphOrMissingTranslation) {
    Cabinet cabinet({.place = route::Title{}, .language = GetParam()});
    std::set<std::string> unvisited = all_scene_names();
    ASSERT_GT(unvisited.size(), 30U);
    const Shot check = [&](const std::string& name) {
        unvisited.erase(std::string(cabinet.scene()));
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << name;
        // Only a player's own words may be cut short, and the tour's all fit.
        std::string words = cabinet.look().words();
        for (const char* waiting : {"bout.choosing", "duel.thinking"})
            for (const std::string own = cabinet.text(waiting); words.find(own) != std::string::npos;)
                words.erase(words.find(own), own.size());
        EXPECT_THAT(words, testing::Not(testing::HasSubstr("…"))) << name;
        EXPECT_THAT(touch_faults(cabinet), testing::IsEmpty()) << name;
    };
    tour_screens(cabinet, check);
    cabinet.director.go(
        route::DeleteProfile{});  // not in the gallery, where it would look like erase_history
    cabinet.wait(1);
    check("delete_profile");
    EXPECT_THAT(unvisited, testing::IsEmpty());
}

TEST_P(EveryScreen, TheResultAndTheReviewOfABadlyPlayedSafeFitUnderEachLaw) {
    Cabinet cabinet({.place = route::Title{}, .language = GetParam()});
    const VaultView& view = cabinet.session.vault().view();
    const auto check = [&](std::string_view scene) {
        EXPECT_EQ(cabinet.scene(), scene);
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
        EXPECT_THAT(cabinet.look().words(), testing::Not(testing::HasSubstr("…")));
    };
    for (const char* safe :
         {"owners_safe", "first_class", "night_mail", "long_gallery", "masks", "last_door"}) {
        SCOPED_TRACE(safe);
        cabinet.director.go(route::Vault{heist_vault, safe});
        for (int turn = 0; turn < 40 && !view.over(); ++turn) {
            cabinet.send(TextTyped{std::to_string(view.open.high - turn % view.open.size())});
            cabinet.tap(Button::South);
            cabinet.wait(0.1F);
        }
        cabinet.wait(4);
        check("vault_result");
        cabinet.director.go(route::VaultReview{});
        cabinet.wait(1);
        for (std::size_t row = 0; row < view.attempts.size(); ++row) {
            check("vault_review");
            cabinet.tap(Button::Down);
            cabinet.wait(0.5F);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, EveryScreen, testing::Values("en", "zh-Hans", "zh-Hant"));

}  // namespace
}  // namespace sg
