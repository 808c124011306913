// Set the safe, played by keyboard, pad and mouse.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "scenes/vault/hunt/hunt_board.hpp"
#include "scenes/vault/hunt/hunt_words.hpp"

namespace sg {
namespace {

using testing::HasSubstr;
using testing::Not;

struct SetSafeScreen : testing::Test {
    void type_secret(const std::string& typed) {
        cabinet.send(TextTyped{typed});
        cabinet.tap(Key::Enter);
        cabinet.wait(0.1F);
    }
    void click(Vec2 at) {
        cabinet.director.handle({.action = Action::Click, .pointer = at});
        cabinet.wait(0.1F);
    }
    // A second press at once would count as mashing.
    template <class Control>
    void skip_and_go_on(Control control) {
        cabinet.tap(control);
        cabinet.wait(0.6F);
        cabinet.tap(control);
    }
    std::string words() { return cabinet.look().words(); }

    Cabinet cabinet{{.place = route::SetSafe{}}};
    const HuntView& view = cabinet.session.hunt().view();
};

TEST_F(SetSafeScreen, TheGuessesComeOneByOneAndTheScoreWaitsForTheSeal) {
    type_secret("42");
    const HuntRound round = view.match.at(0);
    cabinet.wait(0.5F);
    for (const int guess : round.plan.path_to(42)) {
        EXPECT_THAT(words(), testing::AllOf(HasSubstr(std::to_string(guess) + "? "), HasSubstr("Plan sealed"),
                                            HasSubstr("not yet")));
        cabinet.wait(0.7F);
    }
    EXPECT_THAT(words(),
                testing::AllOf(HasSubstr("Seal opened"), HasSubstr("I was guessing"),
                               HasSubstr(round.caught() ? "1 in 1" : "0 in 1"), HasSubstr("31 in 100")));
    cabinet.wait(0.6F);
    cabinet.tap(Key::F2);
    EXPECT_THAT(words(), HasSubstr(round.plan.text()));
}

TEST_F(SetSafeScreen, TheOracleSaysWhatItWatchesBeforeAPickAndWhatItBetAfterwards) {
    cabinet.wait(0.5F);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("higher or lower"), Not(HasSubstr("strongest hunch"))));
    type_secret("58");
    skip_and_go_on(Key::Enter);
    cabinet.wait(0.5F);
    EXPECT_THAT(words(), HasSubstr("Its strongest hunch now: you go back to a number."));
    type_secret("14");
    cabinet.wait(5);
    EXPECT_THAT(words(), HasSubstr("I bet that you would pick 58 again, end in 8 again, or pick from 51"));
}

TEST_F(SetSafeScreen, TheSealsDigitsAreOnePressAwayBeforeThePickAndAfterIt) {
    std::string digits;
    for (const char digit : view.sealed_hash) digits += {digit, ' '};
    EXPECT_THAT(words(), Not(HasSubstr(digits)));
    cabinet.tap(Key::F2);
    EXPECT_THAT(words(), HasSubstr(digits));
    type_secret("42");
    cabinet.wait(5);
    EXPECT_THAT(words(), Not(HasSubstr(digits)));
    cabinet.tap(Key::F2);
    EXPECT_THAT(words(), HasSubstr(digits));
}

TEST_F(SetSafeScreen, SkippedGuessesAreSilent) {
    type_secret("42");
    cabinet.tap(Key::Enter);
    EXPECT_THAT(words(), HasSubstr("Seal opened"));
    for (const Sound sound : {Sound::Higher, Sound::Lower, Sound::DoorOpen})
        EXPECT_THAT(cabinet.audio.pitches_of(sound), testing::IsEmpty());
}

TEST_F(SetSafeScreen, OnlyAWholeNumberInRangeIsTaken) {
    for (const char* typed : {"", "0", "101", "7x", "3.5", "-4", "1 2"}) {
        type_secret(typed);
        EXPECT_THAT(words(), HasSubstr("Pick a whole number")) << typed;
    }
    EXPECT_TRUE(view.match.empty());
    type_secret(" ０7 ");
    EXPECT_EQ(view.match.at(0).secret, 7);
}

TEST_F(SetSafeScreen, AKeyboardPlaysAMatchAndADigitThatSkipsTheHuntCounts) {
    for (int round = 0; round < 4 && !view.score().over(); ++round) type_secret("37");
    ASSERT_TRUE(view.score().over());
    skip_and_go_on(Key::Enter);
    cabinet.wait(1);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("Cleaned out"), HasSubstr("were 37")));
    cabinet.tap(Key::Escape);
    EXPECT_EQ(cabinet.scene(), "vault_setup");
}

TEST_F(SetSafeScreen, APadPlaysAMatchAndStartsAnother) {
    for (int round = 0; round < 4 && !view.score().over(); ++round) {
        cabinet.tap({Button::South, Button::Up, Button::Right, Button::South});
        cabinet.wait(0.1F);
        EXPECT_EQ(view.match.back().secret, 61);
        skip_and_go_on(Button::South);
    }
    EXPECT_EQ(cabinet.scene(), "set_safe_result");
    cabinet.wait(0.6F);
    cabinet.tap(Button::South);
    EXPECT_EQ(cabinet.scene(), "set_safe");
    EXPECT_EQ(view.score(), HuntScore{});
    cabinet.wait(0.05F);
    EXPECT_THAT(words(), HasSubstr("Pick a secret"));
}

TEST_F(SetSafeScreen, AMousePlaysAMatchByClickingANumberTwice) {
    for (int round = 0; round < 4 && !view.score().over(); ++round) {
        click(hunt_cell(12).centre());
        click(hunt_cell(88).centre());
        EXPECT_EQ(std::ssize(view.match), round);
        for (int clicks = 0; clicks < 3; ++clicks) {
            click(hunt_cell(88).centre());
            if (clicks == 1) cabinet.wait(0.6F);
        }
        EXPECT_EQ(view.match.back().secret, 88);
    }
    cabinet.wait(1);
    cabinet.click_on("hunt.leave");
    EXPECT_EQ(cabinet.scene(), "vault_setup");
}

TEST_F(SetSafeScreen, LeavingDuringAHuntKeepsItsResult) {
    type_secret("42");
    cabinet.tap({Button::Start, Button::Down, Button::South});
    EXPECT_EQ(cabinet.scene(), "vault_setup");
    cabinet.director.go(route::SetSafe{});
    cabinet.wait(1);
    EXPECT_EQ(view.score().rounds(), 1);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("Pick a secret"), Not(HasSubstr("not yet"))));
}

TEST_F(SetSafeScreen, EachRemarkSaysWhatItsHabitCounts) {
    using enum PickHabit;
    for (const auto& [habit, group, said] : std::vector<std::tuple<PickHabit, int, std::string>>{
             {Number, 37, "were 37"},
             {LastDigit, 7, "ended in 7"},
             {Decade, 9, "were from 91 to 100"},
             {Half, 0, "were from 1 to 50"},
             {Step, 0, "repeated the pick before"},
             {Step, 5, "went up by 5"},
             {Step, -5, "went down by 5"},
             {Crossing, 1, "jumped to the other half"},
             {Crossing, 0, "stayed in the same half"},
             {LastPlan, 1, "were in the plan I had just shown"},
             {LastPlan, 0, "dodged the plan I had just shown"},
             {Fresh, 1, "took a fresh row and a fresh column"},
             {Fresh, 0, "reused a recent row or column"}})
        EXPECT_EQ(remark_text(cabinet.text, HuntRemark{habit, group, 4, 6}),
                  "4 of your last 6 " + said + ".");
}

}  // namespace
}  // namespace sg
