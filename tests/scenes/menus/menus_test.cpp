#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "support/run_walk.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

TEST(Menus, AWholeVisitWorksWithAMouseAlone) {
    Cabinet cabinet({.place = route::Title{}, .opponent = "random"});
    EXPECT_EQ(cabinet.audio.music, Music::Title);
    for (const char* id :
         {"menu.duel", "format.showdown", "format.bo5", "setup.fight", "throw.paper", "throw.rock",
          "throw.scissors", "menu.records", "records.streaks", "hint.sign", "hint.next_letter",
          "hint.next_letter", "hint.sign", "hint.back", "menu.title", "menu.quit"}) {
        cabinet.wait(1);
        cabinet.click_on(id);
    }
    EXPECT_EQ(cabinet.session.records().duel().best_streak, 3);
    EXPECT_EQ(cabinet.session.records().streaks().at(0).initials, "AAA");
    EXPECT_TRUE(cabinet.director.quitting());
}

TEST(Menus, SetupOpensOnTheLadderAndKeepsItsHigherRungsLocked) {
    Cabinet cabinet({.place = route::DuelSetup{}});
    cabinet.tap({Button::Right, Button::South});
    EXPECT_EQ(cabinet.session.duel().match().opponent, "cycle");
    EXPECT_EQ(cabinet.session.duel().match().format, ladder_format);
    EXPECT_TRUE(cabinet.session.duel().tuning_costs_crown());
}

TEST(Menus, EveryRivalsCardFitsInEveryLanguage) {
    for (const char* language : {"en", "zh-Hans", "zh-Hant"}) {
        Cabinet cabinet({.place = route::DuelSetup{}, .format = Format::Endless, .language = language});
        for (const std::string& id : opponent_ids()) {
            cabinet.session.duel().switch_opponent(id);
            EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << id;
        }
    }
}

TEST(Menus, SetupStartsTheChosenOpponentAndFormat) {
    Cabinet cabinet({.place = route::DuelSetup{}});
    cabinet.tap({Button::Down, Button::Left, Button::Up, Button::Left, Button::South});
    EXPECT_EQ(cabinet.scene(), "duel");
    EXPECT_EQ(cabinet.session.duel().match().opponent, "random");
    EXPECT_EQ(cabinet.session.duel().match().format, Format::Endless);
}

TEST(Menus, EachModeDissolvesToItsOwnBackdropAndTheTitleTakesItsBack) {
    Cabinet cabinet({.place = route::Title{}});
    for (const auto& [place, art] :
         {std::pair<Route, const char*>{route::VaultSetup{}, "backdrops/strongroom"},
          {route::GauntletLobby{}, "backdrops/fairground"},
          {route::People{}, "backdrops/arena"}}) {
        ASSERT_NE(cabinet.look().find_art("backdrops/city"), nullptr);
        cabinet.director.open(place);
        cabinet.wait(0.4F);
        ASSERT_NE(cabinet.look().find_art(art), nullptr);
        EXPECT_LT(cabinet.look().find_art(art)->opacity, 1);
        cabinet.tap(Key::Escape);
        cabinet.wait(1);
    }
}

TEST(Menus, AMatchThatIsLeftForTheTitleWaits) {
    Cabinet cabinet({.format = Format::FirstTo10});
    cabinet.play("p");
    cabinet.tap({Button::Start, Button::Up, Button::Up, Button::South});
    EXPECT_NE(cabinet.session.duel().waiting_match(), nullptr);
    EXPECT_EQ(cabinet.scene(), "title");
}

TEST(Menus, BackFromAnyWayToPlayWithPeopleReturnsToItsCard) {
    Cabinet cabinet({.place = route::Title{}});
    for (const Route& route : std::vector<Route>{route::Join{}, route::Join{LocalGame::Race},
                                                 route::Tournament{}, route::Online{}}) {
        cabinet.director.go(route);
        cabinet.wait(1);
        const std::string before = cabinet.look().words();
        cabinet.tap(Key::Escape);
        EXPECT_EQ(cabinet.scene(), "people");
        cabinet.tap(Key::Enter);
        cabinet.wait(1);
        EXPECT_EQ(cabinet.look().words(), before);
    }
}

TEST(Menus, RightCrossesTheAwardsBeforeItTurnsTheTab) {
    Cabinet cabinet({.place = route::Records{}});
    cabinet.tap({Key::Left, Key::Right});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("drive it to random throws"));
    cabinet.tap(Key::Right);
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Open a Runner"));
    cabinet.tap(Key::Right);
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Play a duel"));
}

TEST(Menus, ALeftRoundGivesWayToFistsReadyForTheNext) {
    Cabinet cabinet({.format = Format::Endless});
    cabinet.play("p");
    EXPECT_THAT(cabinet.look().words(), HasSubstr("ROUND WON"));
    cabinet.wait(4);
    EXPECT_THAT(cabinet.look().words(), testing::Not(HasSubstr("ROUND WON")));
    EXPECT_NE(cabinet.look().find_art("hands/player/rock"), nullptr);
}

TEST(Menus, AKeyHeldAcrossScreensConfirmsOnlyOnce) {
    Cabinet cabinet({.place = route::DuelSetup{}});
    cabinet.send(KeyChanged{Key::Enter, true});
    cabinet.send(KeyChanged{Key::Num2, true});
    cabinet.wait(5);
    EXPECT_EQ(cabinet.scene(), "duel");
    EXPECT_EQ(cabinet.session.duel().match().rounds, 1);
}

TEST(Menus, AnEndlessMatchEndsFromThePauseMenu) {
    Cabinet cabinet({.format = Format::Endless});
    cabinet.play("prs");
    cabinet.tap({Key::Escape, Key::Down, Key::Enter});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("MATCH OVER Your streak of 3 is in the top ten! 3 : 0"));
}

TEST(Menus, SettingsChangeAtOnceAndAreSaved) {
    Cabinet cabinet({.place = route::Settings{}});
    cabinet.tap({Key::Left, Key::Down, Key::Down, Key::Enter, Key::Down, Key::Left});
    cabinet.wait(0.1F);
    EXPECT_EQ(cabinet.session.settings(),
              (Settings{.music_volume = 50, .fullscreen = false, .language = "zh-Hant"}));
    EXPECT_THAT(cabinet.folder.read("settings.toml"), HasSubstr("music_volume = 50"));
}

TEST(Menus, AHeldDirectionSlidesAVolumeButFlipsASwitchOnce) {
    Cabinet cabinet({.place = route::Settings{}});
    cabinet.send(KeyChanged{Key::Left, true});
    cabinet.wait(2);
    cabinet.tap({Key::Down, Key::Down});
    cabinet.audio.effects.clear();
    cabinet.send(KeyChanged{Key::Right, true});
    cabinet.wait(2);
    EXPECT_EQ(cabinet.session.settings().music_volume, 0);
    EXPECT_FALSE(cabinet.session.settings().fullscreen);
    EXPECT_EQ(cabinet.audio.effects.size(), 1U);
}

TEST(Menus, ANoticeCoversNoWords) {
    Cabinet cabinet({.place = route::Title{}});
    start_run_at(cabinet.session, gauntlet::in_phase(gauntlet::Phase::Fight));
    for (const Route& place :
         std::vector<Route>{route::Gauntlet{}, route::DuelSetup{}, route::Duel{}, route::MatchResult{},
                            route::Vault{heist_vault, "first_class"}, route::Heist{}, route::Records{}}) {
        cabinet.director.go(place);
        cabinet.director.announce("Something happened to the disk, and here is all about it.");
        cabinet.wait(1);
        EXPECT_THAT(cabinet.look_with_toasts().words(), HasSubstr("Something"));
        EXPECT_THAT(cabinet.look_with_toasts().faults(), testing::IsEmpty()) << cabinet.scene();
    }
}

TEST(Menus, ANoticeNeverBlocksPlay) {
    Cabinet cabinet;
    cabinet.director.announce("Something happened to the disk, and here is all about it.");
    cabinet.play("p");
    EXPECT_THAT(cabinet.look_with_toasts().words(),
                testing::AllOf(HasSubstr("ROUND WON"), HasSubstr("Something happened")));
    cabinet.wait(12);
    EXPECT_THAT(cabinet.look_with_toasts().words(), testing::Not(HasSubstr("Something happened")));
}

}  // namespace
}  // namespace sg
