#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "store/files/text_file.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

void open_tells_after_laps(Cabinet& cabinet, int laps) {
    for (int lap = 0; lap < laps; ++lap) cabinet.tap({Key::Digit1, Key::Digit2, Key::Digit3});
    cabinet.wait(1);
    cabinet.director.open(route::Records{RecordsTab::Tells});
    cabinet.wait(1);
}

TEST(TellsScenes, AnUnprovenHabitIsCalledAHunchAndHasNoDrill) {
    Cabinet cabinet({.opponent = "random", .format = Format::Endless});
    open_tells_after_laps(cabinet, 2);
    EXPECT_THAT(cabinet.look().words(), testing::AllOf(HasSubstr("Hunch: "), HasSubstr("Not ranked yet")));
    EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
    cabinet.tap(Button::South);
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("A drill opens when a tell is proven"));
}

TEST(TellsScenes, ADrillGivesAVerdictAndLeavesTheRecordsAlone) {
    Cabinet cabinet({.opponent = "random", .format = Format::Endless});
    open_tells_after_laps(cabinet, 4);
    const std::vector<Round> before = cabinet.session.records().remembered();
    cabinet.tap({Button::South, Button::South});
    ASSERT_EQ(cabinet.scene(), "drill");
    for (int lap = 0; lap < 10; ++lap) cabinet.tap({Key::Digit1, Key::Digit2, Key::Digit3});
    cabinet.session.records().refresh();
    cabinet.wait(2);
    EXPECT_THAT(cabinet.look().words(), testing::ContainsRegex("In this drill: [0-9]+ of 30"));
    EXPECT_EQ(cabinet.session.records().remembered(), before);
    cabinet.tap(Button::East);
    EXPECT_EQ(cabinet.scene(), "tells_card");
}

TEST(TellsScenes, EachSavedCardGetsANewFile) {
    Cabinet cabinet({.place = route::TellsCard{}});
    cabinet.director.set_png_maker([](Rect /*area*/, const Painter& /*paint*/) { return "picture"; });
    cabinet.tap({Key::Enter, Key::Enter});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Card saved as"));
    const std::filesystem::path third =
        cabinet.session.exporter().save_card([] { return "third"; }).values.at(0).second;
    EXPECT_EQ(third.filename(), "tells-3.png");
    EXPECT_EQ(read_text_file(third.parent_path() / "tells-1.png", 100), "picture");
}

TEST(TellsScenes, ACardThatCannotBeMadeSaysSo) {
    Cabinet cabinet({.place = route::TellsCard{}});
    cabinet.tap(Key::Enter);
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("The card was not saved"));
}

}  // namespace
}  // namespace sg
