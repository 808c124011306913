#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"

namespace sg {
namespace {

void leave_a_vault_half_played(Cabinet& cabinet) {
    cabinet.session.vault().open(classic_vault);
    // An end of the range is almost never the secret, and the seed is fixed.
    cabinet.session.vault().guess("1");
    cabinet.wait(1);
}

void return_to_title(Cabinet& cabinet) {
    cabinet.director.go(route::Title{});
    cabinet.wait(1);
}

TEST(TitleShortcuts, ANewPlayerSeesNone) {
    Cabinet cabinet({.place = route::Title{}});
    EXPECT_THAT(cabinet.look().words(), testing::Not(testing::ContainsRegex("Continue|Dail")));
}

TEST(TitleShortcuts, OnePressContinuesTheOnlyUnfinishedGame) {
    Cabinet cabinet({.place = route::Title{}});
    leave_a_vault_half_played(cabinet);
    return_to_title(cabinet);
    cabinet.tap(Button::South);
    EXPECT_EQ(cabinet.scene(), "vault");
    EXPECT_EQ(cabinet.session.vault().view().attempts.size(), 1U);
}

TEST(TitleShortcuts, AMatchThatWasLeftContinuesAtItsScore) {
    Cabinet cabinet({.format = Format::FirstTo10});
    cabinet.play("prs");
    const Score score = cabinet.session.duel().match().score;
    return_to_title(cabinet);
    cabinet.tap(Button::South);
    EXPECT_EQ(cabinet.scene(), "duel");
    EXPECT_EQ(cabinet.session.duel().match().rounds, 3);
    EXPECT_EQ(cabinet.session.duel().match().score, score);
}

TEST(TitleShortcuts, SeveralUnfinishedGamesAreListedAndBackReturns) {
    Cabinet cabinet({.place = route::Title{}});
    ASSERT_TRUE(cabinet.session.gauntlet().start_fresh(0));
    leave_a_vault_half_played(cabinet);
    return_to_title(cabinet);
    const std::int64_t run = cabinet.session.gauntlet().run_id();
    cabinet.tap(Key::Enter);
    EXPECT_THAT(cabinet.look().words(), testing::ContainsRegex("Continue run.*Continue vault"));
    cabinet.click_on("hint.back");
    EXPECT_THAT(cabinet.look().words(), testing::HasSubstr("Face the Oracle"));
    cabinet.tap({Key::Enter, Key::Enter});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.scene(), testing::Not(testing::AnyOf("title", "gauntlet_lobby")));
    EXPECT_EQ(cabinet.session.gauntlet().run_id(), run);
}

TEST(TitleShortcuts, ADailyIsOfferedAfterItsModeIsPlayedAndUntilItIsDone) {
    for (const char* language : {"en", "zh-Hans", "zh-Hant"}) {
        Cabinet cabinet({.place = route::Title{}, .language = language});
        LiveVault& vault = cabinet.session.vault();
        ASSERT_TRUE(cabinet.session.gauntlet().start_fresh(0));
        leave_a_vault_half_played(cabinet);
        vault.give_up();
        cabinet.wait(1);
        return_to_title(cabinet);
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
        cabinet.tap({Button::Down, Button::South});
        cabinet.wait(1);
        ASSERT_TRUE(vault.view().terms.daily());
        vault.give_up();
        cabinet.wait(1);
        return_to_title(cabinet);
        EXPECT_THAT(cabinet.look().words(),
                    testing::Not(testing::HasSubstr(cabinet.text("shortcut.daily_vault"))));
    }
}

}  // namespace
}  // namespace sg
