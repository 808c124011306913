// Duel with a hand in front of a made-up camera.
#include <gmock/gmock.h>

#include "engine/hand_vote.hpp"
#include "scenes/cabinet.hpp"

namespace sg {
namespace {

using enum HandShape;
using testing::HasSubstr;

struct CameraDuel : testing::Test {
    CameraDuel() { cabinet.session.preferences().change({.camera = true}); }
    const Match& match() { return cabinet.session.duel().match(); }
    void hold_up(std::vector<HandShape> shapes, float seconds) {
        cabinet.camera.shapes = std::move(shapes);
        cabinet.wait(seconds);
    }

    Cabinet cabinet;
};

TEST(HandVote, NeedsThreeFramesAndTwoThirdsOfAll) {
    EXPECT_EQ(vote_on(std::array{Vee, Vee}), std::nullopt);
    EXPECT_EQ(vote_on(std::array{Fist, Vee, Vee, Vee}), Vee);
    EXPECT_EQ(vote_on(std::array{Open, Open, Open, Open, Absent, Fist}), Open);
    EXPECT_EQ(vote_on(std::array{Open, Open, Open, Unsure, Absent}), std::nullopt);
}

TEST_F(CameraDuel, TheShapeAfterTheCountIsThrownAndNotThePumpingFist) {
    const std::string seal = cabinet.session.duel().locked_hash();
    hold_up({Fist}, 2.1F);
    EXPECT_THAT(cabinet.look().words(), testing::AllOf(HasSubstr("SHOOT"), HasSubstr("Camera on")));
    hold_up({Open, Open, Open, Vee}, 1.2F);
    const Round round = cabinet.session.duel().match_rounds().at(0);
    EXPECT_EQ(round.throws.player, Throw::Paper);
    EXPECT_EQ(round.seal.hash, seal);
}

TEST_F(CameraDuel, NoHandStartsNoCountAndAnUnclearOneIsAskedAgainForFree) {
    hold_up({Absent}, 5);
    EXPECT_THAT(cabinet.audio.pitches_of(Sound::Pump), testing::IsEmpty());
    const std::string seal = cabinet.session.duel().locked_hash();
    hold_up({Open, Vee}, 3.2F);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("AGAIN"));
    EXPECT_EQ(match().rounds, 0);
    EXPECT_EQ(cabinet.session.duel().locked_hash(), seal);
    hold_up({Vee}, 3.5F);
    EXPECT_EQ(match().rounds, 1);
}

TEST_F(CameraDuel, AHandThatNeverMovesIsCountedOnceAndThrowsNothingUntilItPumps) {
    const std::string seal = cabinet.session.duel().locked_hash();
    cabinet.camera.pump = 0.01F;
    hold_up({Fist}, 3.2F);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Pump your fist with the count"));
    hold_up({Fist}, 22);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Pump to play"));
    EXPECT_EQ(cabinet.audio.pitches_of(Sound::Pump).size(), 3U);
    EXPECT_EQ(match().rounds, 0);
    EXPECT_EQ(cabinet.session.duel().locked_hash(), seal);
    cabinet.camera.pump = 0.1F;
    hold_up({Fist}, 3.5F);
    EXPECT_EQ(match().rounds, 1);
}

TEST_F(CameraDuel, AHandLeftUpAfterItsThrowDoesNotThrowAgain) {
    hold_up({Vee}, 3.2F);
    cabinet.camera.pump = 0;
    hold_up({Vee}, 15);
    EXPECT_EQ(match().rounds, 1);
}

TEST_F(CameraDuel, AHandThatArrivesAfterTheCountThrowsNothing) {
    hold_up({Fist}, 0.8F);
    hold_up({Absent}, 1.2F);
    hold_up({Open}, 1.2F);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("AGAIN"));
    EXPECT_EQ(match().rounds, 0);
}

TEST_F(CameraDuel, AButtonDuringTheCountIsTheOnlyThrow) {
    hold_up({Fist}, 1);
    cabinet.tap(Button::North);
    cabinet.wait(2);
    EXPECT_EQ(match().score, (Score{1, 0}));
    EXPECT_EQ(match().rounds, 1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Paper beats rock"));
}

TEST_F(CameraDuel, TheCameraIsOpenOnlyWhileItIsInUse) {
    hold_up({Fist}, 1);
    EXPECT_TRUE(cabinet.camera.opened);
    for (const auto& [away, back] :
         {std::pair<DeviceEvent, DeviceEvent>{KeyChanged{Key::Escape}, KeyChanged{Key::Escape}},
          {FocusLost{}, FocusGained{}}}) {
        cabinet.send(away);
        cabinet.wait(5);
        EXPECT_FALSE(cabinet.camera.opened);
        cabinet.send(back);
        cabinet.wait(1);
        EXPECT_TRUE(cabinet.camera.opened);
    }
    EXPECT_EQ(match().rounds, 0);
    cabinet.session.preferences().change({});
    cabinet.wait(0.1F);
    EXPECT_FALSE(cabinet.camera.opened);
}

TEST_F(CameraDuel, UnpluggedMidCountItSaysSoOnceAndPlayGoesOn) {
    hold_up({Fist}, 1);
    cabinet.camera.fault = {CameraFault::Kind::Unplugged, "/dev/video0"};
    cabinet.wait(1);
    for (int press = 0; press < 2; ++press) {
        cabinet.tap(Key::Escape);
        cabinet.wait(0.5F);
    }
    const Notices notices = cabinet.session.take_notices();
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_THAT(cabinet.text.say(notices[0]), HasSubstr("unplugged"));
    cabinet.play("p");
    EXPECT_THAT(cabinet.look().words(), HasSubstr("ROUND WON"));
}

TEST_F(CameraDuel, GesturesThatItCannotReadAreSaidToNeedAButton) {
    cabinet.session.rule_choice().choose(cabinet.session.rule_choice().all().at(1));
    cabinet.director.go(route::Duel{});
    EXPECT_THAT(cabinet.text.say(cabinet.session.take_notices().at(0)), HasSubstr("Lizard, Spock"));
}

TEST(CameraSettings, EveryStateIsWholeInEveryLanguage) {
    for (const char* language : {"en", "zh-Hans", "zh-Hant"}) {
        Cabinet cabinet({.place = route::Camera{}, .language = language});
        const auto check = [&] {
            cabinet.wait(0.3F);
            EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
        };
        cabinet.tap(Button::South);
        for (const Route& place : std::vector<Route>{route::Duel{}, route::Camera{}})
            for (const HandShape shape : {Absent, Unsure, Vee}) {
                cabinet.director.go(place);
                cabinet.camera.shapes = {shape};
                check();
            }
        cabinet.director.go(route::Duel{});
        cabinet.camera.pump = 0;
        cabinet.wait(3);
        check();
        cabinet.director.go(route::Camera{});
        for (int kind = 0; kind <= static_cast<int>(CameraFault::Kind::ModelAltered); ++kind) {
            cabinet.camera.fault = {static_cast<CameraFault::Kind>(kind), "/dev/video0"};
            cabinet.camera.opened = true;
            check();
        }
        cabinet.camera.parts_installed = false;
        EXPECT_THAT(cabinet.look().words(), HasSubstr("--with-camera"));
    }
}

}  // namespace
}  // namespace sg
