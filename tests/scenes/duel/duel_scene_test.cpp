#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"

namespace sg {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(DuelScene, ShowsTheThrowLockedInBeforeThePlayerThrows) {
    Cabinet cabinet;
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Sealed"));
    EXPECT_NE(cabinet.look().find_art("icons/lock"), nullptr);
    EXPECT_EQ(cabinet.audio.music, Music::Duel);
}

TEST(DuelScene, PumpsThreeTimesThenRevealsBothHandsWithSoundSparksAndRumble) {
    Cabinet cabinet;
    cabinet.tap(Key::Digit2);
    cabinet.wait(0.5F);
    EXPECT_EQ(cabinet.audio.pitches_of(Sound::Pump).size(), 3U);
    EXPECT_EQ(cabinet.look().find_art("hands/player/paper"), nullptr);
    cabinet.wait(0.3F);
    EXPECT_NE(cabinet.look().find_art("hands/player/paper"), nullptr);
    EXPECT_NE(cabinet.look().find_art("hands/machine/rock"), nullptr);
    EXPECT_GT(cabinet.director.inspect().front().entities.size(), 23U);
    EXPECT_EQ(cabinet.haptics.rumbles, 1);
}

TEST(DuelScene, AWholeRoundIsOverInOneAndAHalfSeconds) {
    Cabinet cabinet;
    cabinet.play("p");
    const SceneInfo duel = cabinet.director.inspect().front();
    EXPECT_TRUE(duel.tweens.empty());
    for (const EntityInfo& entity : duel.entities) EXPECT_TRUE(entity.tweens.empty()) << entity.name;
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Sealed"));
}

TEST(DuelScene, TheResultEasesOutOver300MsFromClearAndHalfSize) {
    Cabinet cabinet;
    cabinet.tap(Key::Digit2);
    while (cabinet.haptics.rumbles == 0) cabinet.wait(step_seconds);
    EXPECT_EQ(cabinet.look().find_text("ROUND WON"), nullptr);
    cabinet.wait(0.15F);
    EXPECT_NEAR(cabinet.look().find_text("ROUND WON")->opacity, 0.875F, 1e-3F);
    EXPECT_NEAR(cabinet.look().find_text("ROUND WON")->zoom, 0.9375F, 1e-3F);
    cabinet.wait(0.15F);
    EXPECT_EQ(cabinet.look().find_text("ROUND WON")->opacity, 1);
    EXPECT_EQ(cabinet.look().find_text("ROUND WON")->zoom, 1);
}

TEST(DuelScene, EachOutcomeHasItsColourWordIconAndSentence) {
    struct Case {
        const char* thrown;
        const char* word;
        std::uint32_t rgb;
        const char* icon;
        const char* sentence;
    };
    for (const Case& each : {Case{"p", "ROUND WON", 0x4CAF50, "icons/win", "Paper beats rock"},
                             Case{"s", "ROUND LOST", 0xE53935, "icons/loss", "Rock beats scissors"},
                             Case{"r", "DRAW", 0xFF9800, "icons/draw", "Rock meets rock"}}) {
        Cabinet cabinet;
        cabinet.play(each.thrown);
        const ProbeCanvas& seen = cabinet.look();
        ASSERT_NE(seen.find_text(each.word), nullptr);
        EXPECT_EQ(seen.find_text(each.word)->color, Color::hex(each.rgb));
        EXPECT_NE(seen.find_art(each.icon), nullptr);
        EXPECT_NE(seen.find_text(each.sentence), nullptr);
    }
}

TEST(DuelScene, NothingIsRevealedUntilTheRoundIsSavedEvenWhenSkipped) {
    Cabinet cabinet;
    cabinet.tap({Key::Digit2, Key::Enter});
    cabinet.wait_unsaved(3);
    EXPECT_EQ(cabinet.look().find_art("hands/player/paper"), nullptr);
    EXPECT_THAT(cabinet.look().words(), Not(HasSubstr("ROUND WON")));
    cabinet.wait(0.6F);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("ROUND WON"));
}

TEST(DuelScene, AnyPressSkipsToTheResult) {
    Cabinet cabinet;
    cabinet.tap(Key::Digit2);
    cabinet.wait(0.05F);
    cabinet.tap(Key::Q);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("ROUND WON"));
    EXPECT_EQ(cabinet.session.duel().match().rounds, 1);
}

TEST(DuelScene, AThrowThatSkipsAlsoCountsAndPitchClimbsWithTheStreak) {
    Cabinet cabinet({.format = Format::Endless});
    for (const Key key : {Key::Digit2, Key::Digit1, Key::Digit3, Key::S, Key::A, Key::D}) {
        cabinet.tap(key);
        cabinet.wait(0.2F);
    }
    cabinet.wait(1.5F);
    EXPECT_THAT(cabinet.audio.pitches_of(Sound::Win), ElementsAre(0, 2, 4, 5, 7, 9));
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Streak 6"));
}

TEST(DuelScene, ThrowsPastTheEndOfAMatchNeitherCountNorLeaveTheResult) {
    Cabinet cabinet;
    for (const Button button : {Button::North, Button::West, Button::East, Button::East, Button::East}) {
        cabinet.tap(button);
        cabinet.wait(0.1F);
    }
    EXPECT_EQ(cabinet.scene(), "match_result");
    EXPECT_EQ(cabinet.session.records().duel().total().rounds(), 2);
}

TEST(DuelScene, ARematchIsOnePressAndTheNextThrowCounts) {
    Cabinet cabinet;
    cabinet.play("pr");
    EXPECT_THAT(cabinet.look().words(), HasSubstr("VICTORY"));
    cabinet.wait(MashGuard::quiet_seconds);
    cabinet.tap(Key::Enter);
    cabinet.play("s");
    EXPECT_EQ(cabinet.scene(), "duel");
    EXPECT_EQ(cabinet.session.duel().match().score, (Score{1, 0}));
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Round 2"));
}

TEST(DuelScene, LosingAPadPausesAndStartResumes) {
    Cabinet cabinet;
    cabinet.send(PadPlugged{3});
    cabinet.send(PadUnplugged{3});
    EXPECT_EQ(cabinet.scene(), "pause");
    cabinet.tap(Button::Start);
    EXPECT_EQ(cabinet.scene(), "duel");
}

TEST(DuelScene, ATunedMatchSaysThatItIsCustom) {
    Cabinet cabinet;
    cabinet.play("p");
    cabinet.session.duel().switch_opponent("random");
    cabinet.wait(0.5F);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Custom"));
    EXPECT_NE(cabinet.look().find_art("faces/random/head"), nullptr);
}

TEST(DuelScene, ShakeCanBeTurnedOff) {
    const auto hand_moves = [](bool shake) {
        Cabinet cabinet;
        cabinet.session.preferences().change({.shake_and_flash = shake});
        cabinet.tap(Key::Digit1);
        while (cabinet.haptics.rumbles == 0) cabinet.wait(step_seconds);
        // During the hit-stop nothing else moves a hand sideways.
        const float before = cabinet.look().find_art("hands/player/rock")->box.x;
        cabinet.wait(3 * step_seconds);
        return cabinet.look().find_art("hands/player/rock")->box.x != before;
    };
    EXPECT_TRUE(hand_moves(true));
    EXPECT_FALSE(hand_moves(false));
}

TEST(DuelScene, FastPlayNeverFlashesMoreThanThreeTimesASecond) {
    const auto flashes_in_two_seconds = [](int steps_a_throw) {
        Cabinet cabinet({.format = Format::Endless});
        int flashes = 0;
        bool lit = false;
        for (int step = 0; step < 240; ++step) {
            if (step % steps_a_throw == 0) cabinet.tap(Key::Digit1);
            cabinet.wait(step_seconds);
            const bool was_lit = std::exchange(lit, cabinet.look().brightest_glow() > 0.5F);
            flashes += lit && !was_lit ? 1 : 0;
        }
        EXPECT_EQ(cabinet.session.duel().match().rounds, 240 / steps_a_throw);
        return flashes;
    };
    // A throw that comes before the last one has struck skips its flash.
    for (const int steps_a_throw : {12, 30}) EXPECT_LE(flashes_in_two_seconds(steps_a_throw), 6);
    EXPECT_EQ(flashes_in_two_seconds(120), 2);
}

TEST(DuelFadingOut, LeavesTheNextMatchsEventsToItsOwnScene) {
    Cabinet cabinet;
    cabinet.director.go(route::Title{});
    cabinet.session.duel().start_match(Format::BestOf3);
    cabinet.wait(0.05F);
    EXPECT_EQ(cabinet.session.duel().take_events().size(), 1U);
}

}  // namespace
}  // namespace sg
