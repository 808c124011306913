#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

void open_records_at(Cabinet& cabinet, std::string_view page_id) {
    cabinet.director.open(route::Records{});
    cabinet.click_on(page_id);
    cabinet.wait(1);
}

TEST(RecordsScene, ShowsTheStatisticsOfWhatWasPlayed) {
    Cabinet cabinet({.format = Format::Endless});
    cabinet.play("prsppp");  // win, win, win, win, loss, draw
    open_records_at(cabinet, "records.duel");
    const std::string words = cabinet.look().words();
    EXPECT_THAT(words, HasSubstr("6 rounds 67% win rate Wins 4 Losses 1 Draws 1 Last played 2"));
    EXPECT_THAT(words, HasSubstr("Best throw: Paper"));
    EXPECT_THAT(words, HasSubstr("Paper 4 uses 2 1 1 50%"));
    EXPECT_THAT(words, HasSubstr("Current 0 Best 4"));
}

TEST(RecordsScene, HistoryIsNewestFirstAndScrollsToTheFirstRound) {
    Cabinet cabinet({.format = Format::Endless});
    for (int lap = 0; lap < 20; ++lap) cabinet.tap({Key::Digit2, Key::Digit1, Key::Digit3});
    cabinet.wait(3);
    open_records_at(cabinet, "records.history");
    const ProbeCanvas& seen = cabinet.look();
    ASSERT_NE(seen.find_text("60 : 0"), nullptr);
    EXPECT_LT(seen.find_text("60 : 0")->box.y, seen.find_text("53 : 0")->box.y);
    EXPECT_EQ(seen.find_text("52 : 0"), nullptr);
    cabinet.send(ButtonChanged{0, Button::Down, true});
    cabinet.wait(4);
    EXPECT_NE(cabinet.look().find_text("1 : 0"), nullptr);
    EXPECT_NE(cabinet.look().find_text("8 : 0"), nullptr);
}

TEST(RecordsScene, InitialsCanBeSpunWithAPadAlone) {
    Cabinet cabinet;
    cabinet.play("pr");
    cabinet.tap({Button::Down, Button::South, Button::Up, Button::South, Button::Up, Button::Up,
                 Button::South, Button::Down, Button::Down, Button::South});
    open_records_at(cabinet, "records.streaks");
    EXPECT_THAT(cabinet.look().words(), HasSubstr("1 BC9 2 Loop"));
}

TEST(RecordsScene, TypedInitialsTakeFullWidthLettersAndNothingOdd) {
    Cabinet cabinet;
    cabinet.play("pr");
    cabinet.tap({Key::Down, Key::Enter});
    cabinet.send(TextTyped{"x"});
    cabinet.tap(Key::Backspace);
    cabinet.send(TextTyped{"'ｚ%你７q"});
    cabinet.tap(Key::Enter);
    cabinet.wait(0.1F);
    EXPECT_EQ(cabinet.scene(), "match_result");
    EXPECT_EQ(cabinet.session.records().streaks().at(0).initials, "Z7Q");
}

}  // namespace
}  // namespace sg
