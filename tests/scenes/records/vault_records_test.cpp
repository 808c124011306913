// Vault's pages of Records, and its awards, after games played in a real session.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "support/vault_player.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

std::string vault_records_words(Cabinet& cabinet, std::string_view shelf_id) {
    cabinet.director.go(route::Records{RecordsTab::Vault});
    cabinet.wait(1);
    if (!shelf_id.empty()) cabinet.click_on(shelf_id);
    return cabinet.look().words();
}

TEST(VaultRecords, TheTollsPageCountsCoinsAgainstPar) {
    Cabinet cabinet({.place = route::Title{}});
    play_vault(cabinet.session, VaultPlayer::Best, {.law = *law_named("toll")});
    const std::string coins = std::to_string(cabinet.session.vault().view().spent);
    EXPECT_THAT(vault_records_words(cabinet, "shelf.toll"),
                HasSubstr("Sound wins 100% Coins a win " + coins + " Par for those 400"));
    EXPECT_THAT(vault_records_words(cabinet, "shelf.echo"), HasSubstr("No vault of this kind yet"));
}

TEST(VaultRecords, TheOverviewHasTheHeistsStarsAndItsTwistedLawsAsMixed) {
    Cabinet cabinet({.place = route::Title{}});
    const std::vector<HeistSafe>& safes = cabinet.session.vault().heist().buildings.at(0).safes;
    for (int safe = 0; safe < 3; ++safe)
        play_vault(cabinet.session, VaultPlayer::Best, heist_vault, safes[safe].id);
    const std::string words = vault_records_words(cabinet, "");
    EXPECT_THAT(words, HasSubstr("The Heist 9 / "));
    EXPECT_THAT(words, HasSubstr("Mixed 1 100% 3"));
}

TEST(VaultRecords, EveryLawsPagesFitInEveryLanguage) {
    for (const char* language : {"en", "zh-Hans", "zh-Hant"}) {
        Cabinet cabinet({.place = route::Title{}, .language = language});
        play_every_vault(cabinet.session);
        cabinet.director.go(route::Records{RecordsTab::Vault});
        for (int page = 0; page < 2; ++page) {
            cabinet.wait(1);
            for (std::size_t shelf = 0; shelf <= all_stats_groups.size(); ++shelf) {
                EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << language << ' ' << shelf;
                cabinet.tap(Button::Down);
            }
            cabinet.tap(Button::RightShoulder);
        }
    }
}

TEST(VaultRecords, TheDearestTollsCostsFitUnderTheirColumns) {
    Cabinet cabinet({.place = route::Title{}});
    cabinet.session.vault().set_options(VaultOptions{}.with_preset(Preset::Extreme));
    for (int game = 0; game < 13; ++game)
        play_vault(cabinet.session, VaultPlayer::Halving, {.law = *law_named("toll")});
    EXPECT_THAT(vault_records_words(cabinet, "shelf.toll"), HasSubstr("13 games"));
    EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
}

TEST(VaultAwards, PerfectPlayEarnsTheBuildingAndThenTheHeistWithTheirLastSafes) {
    Cabinet cabinet({.place = route::Title{}});
    const auto has = [&](std::string_view id) {
        return cabinet.session.achievements().earned_at(id).has_value();
    };
    const std::vector<Building>& buildings = cabinet.session.vault().heist().buildings;
    for (const Building& building : buildings)
        for (const HeistSafe& safe : building.safes) {
            EXPECT_EQ(has("building"), &building != &buildings.front()) << safe.id;
            EXPECT_FALSE(has("heist")) << safe.id;
            play_vault(cabinet.session, VaultPlayer::Best, heist_vault, safe.id);
        }
    EXPECT_TRUE(has("heist"));
    EXPECT_FALSE(has("three_stars"));
    EXPECT_FALSE(has("liar"));
}

TEST(VaultAwards, RightReachesTheShortLastColumnFromAnyRow) {
    Cabinet cabinet({.place = route::Records{}});
    cabinet.tap(Key::Left);
    for (int row = 0; row < 9; ++row) cabinet.tap(Key::Down);
    cabinet.tap({Key::Right, Key::Right});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Win a whole run"));
}

}  // namespace
}  // namespace sg
