#include <gmock/gmock.h>

#include "core/duel/tells.hpp"
#include "core/oracle/explanation.hpp"
#include "scenes/cabinet.hpp"
#include "scenes/duel/pattern_words.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

std::string hash_as_drawn(std::string_view hash) {
    std::string spaced;
    for (const char digit : hash) spaced += {digit, ' '};
    return spaced;
}

TEST(OracleScenes, TheTitlesFirstItemStartsALadderMatchAgainstIt) {
    Cabinet cabinet({.place = route::Title{}});
    cabinet.session.duel().set_difficulty(30);
    cabinet.tap(Button::South);
    const Match& match = cabinet.session.duel().match();
    EXPECT_EQ(cabinet.scene(), "duel");
    EXPECT_EQ(match.opponent, "oracle");
    EXPECT_EQ(match.format, Format::Showdown);
    EXPECT_FALSE(match.custom);
}

TEST(OracleScenes, ItStatesATrueCountWithinTenRounds) {
    Cabinet cabinet({.opponent = "oracle", .format = Format::Endless});
    cabinet.play("rpsrpsrpsr");
    const Reading reading = cabinet.session.duel().last_saved()->reading.value();
    const std::vector<Exchange> before = throws_of(std::span(cabinet.session.duel().visit_rounds()).first(9));
    ASSERT_EQ(reading.ground, Ground::Habit);
    EXPECT_EQ(reading.pattern,
              count_pattern(before, reading.pattern.cue, reading.pattern.frame, reading.pattern.move));
    EXPECT_THAT(cabinet.look().words(),
                HasSubstr("You had switched to a stronger throw (scissors to rock) 8 times in 8."));
}

TEST(OracleScenes, ReasonsReadAsPlainSentences) {
    const Cabinet cabinet;
    const Pattern after_loss{{.outcomes = {Outcome::Loss}}, Frame::Throw, index_of(Throw::Paper), 7, 9};
    EXPECT_EQ(describe(cabinet.text, after_loss), "After a loss you threw paper 7 times in 9.");
    const Pattern mixed{
        {.outcomes = {Outcome::Win}, .steps = {Step::Stay}}, Frame::Step, index_of(Step::Down), 3, 4};
    EXPECT_EQ(describe(cabinet.text, mixed),
              "After a repeat and a win, you switched to a weaker throw (rock to scissors) 3 times in 4.");
    EXPECT_EQ(
        describe(cabinet.text, Pattern{{.outcomes = {Outcome::Loss, Outcome::Loss}}, Frame::Step, 0, 2, 3}),
        "After two losses, you repeated your throw 2 times in 3.");
    EXPECT_EQ(describe(cabinet.text, Reading{}, Throw::Paper), "That was only a guess. I threw paper.");
}

TEST(OracleScenes, EveryPredictorHasAName) {
    const Cabinet cabinet;
    for (const std::string_view id : prediction::predictor_ids)
        EXPECT_TRUE(cabinet.text.entries().contains("predictor." + std::string(id))) << id;
}

TEST(OracleScenes, TheHashOfTheNextThrowIsOnePressAwayBeforeEveryRound) {
    Cabinet cabinet({.format = Format::Endless});
    for (int round = 0; round < 3; ++round) {
        cabinet.tap(Key::Tab);
        cabinet.wait(0.5F);
        const std::string words = cabinet.look().words();
        cabinet.tap({Key::Tab, Key::Digit1});
        cabinet.wait(0.1F);
        EXPECT_THAT(words, HasSubstr(hash_as_drawn(cabinet.session.duel().last_saved()->round.seal.hash)));
    }
    const Round last = cabinet.session.duel().last_saved()->round;
    cabinet.director.open(route::Records{});
    cabinet.click_on("records.history");
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Loop sealed Paper before you threw."));
    cabinet.tap(Key::Enter);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("printf " + last.seal.salt + ":paper | sha256sum"));
    EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
}

TEST(OracleScenes, TellsNamesAHabitWithAdviceAndForgetsWhenTold) {
    Cabinet cabinet({.opponent = "random", .format = Format::Endless});
    for (int lap = 0; lap < 10; ++lap) cabinet.tap({Key::Digit1, Key::Digit2, Key::Digit3});
    cabinet.director.open(route::Records{RecordsTab::Tells});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("29 times in 29. When I bet on that, repeat your throw"));
    cabinet.tap({Key::Enter, Key::Escape});
    EXPECT_EQ(cabinet.scene(), "records");
    cabinet.tap({Key::Backspace, Key::Enter});
    cabinet.wait(1);
    EXPECT_EQ(cabinet.session.records().remembered().size(), 30U);
    cabinet.tap({Button::West, Button::Down, Button::South});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("The Oracle knows nothing of you"));
}

TEST(OracleScenes, LosingToARivalBringsAHintFromItsCorner) {
    Cabinet cabinet;
    cabinet.play("sp");
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), testing::HasSubstr("From the corner: Its throws go round"));
    EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
}

TEST(OracleScenes, WinningALadderMatchMarksTheRungAndOffersTheNext) {
    Cabinet cabinet({.format = Format::FirstTo10});
    cabinet.play("prsprsprsp");
    cabinet.click_on("menu.next_rung");
    cabinet.wait(1);
    EXPECT_EQ(cabinet.session.duel().match().opponent, "copycat");
    EXPECT_THAT(cabinet.look().words(), testing::ContainsRegex("Copycat Rung 2 .* 1 of 11"));
}

}  // namespace
}  // namespace sg
