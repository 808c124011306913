// A player who is still pressing as a game ends. Gauntlet's screens are tested with their own.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"

namespace sg {
namespace {

// Presses these in turn, five times a second for six seconds.
void mash(Cabinet& cabinet, const std::vector<Button>& buttons) {
    for (std::size_t press = 0; press < 30; ++press) {
        cabinet.tap(buttons[press % buttons.size()]);
        cabinet.wait(0.2F);
    }
}

TEST(Mashing, NeverLeavesADuelsResultAndAPauseIsEnoughToChoose) {
    Cabinet cabinet;
    cabinet.tap({Key::Digit2, Key::Digit1});
    mash(cabinet, {Button::South, Button::West, Button::North, Button::East});
    EXPECT_EQ(cabinet.scene(), "match_result");
    cabinet.wait(0.4F);
    cabinet.tap(Button::South);
    EXPECT_EQ(cabinet.scene(), "duel");
}

TEST(Mashing, ClicksOnTheResultsPromptsDoNothingEither) {
    Cabinet cabinet;
    cabinet.tap({Key::Digit2, Key::Digit1});
    while (cabinet.scene() == "duel") cabinet.wait(0.05F);
    cabinet.wait(0.2F);
    const Vec2 select = cabinet.look().find_text(cabinet.text("hint.select"))->box.centre();
    cabinet.send(PointerChanged{PointerChanged::Kind::Pressed, select});
    EXPECT_EQ(cabinet.scene(), "match_result");
}

TEST(Mashing, APlayerWhoMovesTheFocusDoesNotWait) {
    Cabinet cabinet;
    cabinet.tap({Key::Digit2, Key::Digit1});
    while (cabinet.scene() == "duel") cabinet.wait(0.05F);
    cabinet.tap({Key::Up, Key::Enter});
    EXPECT_EQ(cabinet.scene(), "title");
}

TEST(Mashing, NeverLeavesAVaultsResult) {
    Cabinet cabinet({.place = route::Vault{}});
    cabinet.session.vault().give_up();
    mash(cabinet, {Button::South});
    EXPECT_EQ(cabinet.scene(), "vault_result");
}

TEST(Mashing, NeverSkipsTheRevealOfASafeThatWasSet) {
    Cabinet cabinet({.place = route::SetSafe{}});
    cabinet.send(TextTyped{"37"});
    mash(cabinet, {Button::South});
    EXPECT_EQ(cabinet.session.hunt().view().score().rounds(), 1);
}

TEST(Mashing, NeverLeavesTheResultOfARace) {
    Cabinet cabinet({.place = route::Join{LocalGame::Race}});
    cabinet.tap(Key::Enter);
    for (const Race& race = cabinet.session.couch().race(); !race.vault.over(); cabinet.tap(Key::Enter))
        cabinet.send(TextTyped{std::to_string(race.vault.open.midpoint())});
    mash(cabinet, {Button::South});
    EXPECT_EQ(cabinet.scene(), "couch_result");
}

// The left player wins, with paper and scissors in turn.
void play_for_stakes_until(Cabinet& cabinet, std::string_view scene) {
    for (int step = 0; step < 600 && cabinet.scene() != scene; ++step) {
        if (cabinet.scene() == "half_time" && step % 10 == 0) cabinet.tap({Key::Down, Key::Enter});
        if (cabinet.scene() == "couch")
            step % 2 == 0 ? cabinet.tap({Key::S, Key::J}) : cabinet.tap({Key::D, Key::K});
        cabinet.wait(0.1F);
    }
    ASSERT_EQ(cabinet.scene(), scene);
}

TEST(Mashing, NeverSkipsHalfTimeTheResultOrTheEndOfTheEvening) {
    Cabinet cabinet({.place = route::Join{}});
    cabinet.session.couch().choice().plain.reset();
    cabinet.tap({Key::A, Key::J, Key::Enter});
    for (const char* scene : {"half_time", "couch_result"}) {
        play_for_stakes_until(cabinet, scene);
        mash(cabinet, {Button::South, Button::East, Button::West});
        EXPECT_EQ(cabinet.scene(), scene);
    }
    cabinet.director.open(route::Honours{});
    for (int click = 0; click < 20; ++click) {
        cabinet.send(PointerChanged{PointerChanged::Kind::Pressed, {200, 540}});  // on "New evening"
        cabinet.wait(0.2F);
    }
    EXPECT_NE(cabinet.look().find_text(cabinet.text("honours.new_evening")), nullptr);
    EXPECT_FALSE(cabinet.session.party().evening().empty());
}

TEST(Mashing, ADoubleClickDoesNotAnswerAQuestionThatItOpened) {
    Cabinet cabinet({.place = route::History{}});
    cabinet.director.open(route::EraseHistory{});
    cabinet.wait(0.15F);
    cabinet.send(PointerChanged{PointerChanged::Kind::Pressed, {780, 500}});
    EXPECT_FALSE(cabinet.session.profiles().next_visit());
    cabinet.wait(0.6F);
    cabinet.send(PointerChanged{PointerChanged::Kind::Pressed, {780, 500}});
    EXPECT_TRUE(cabinet.session.profiles().next_visit());
}

}  // namespace
}  // namespace sg
