// Records under rule sets other than classic.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "support/sample_rules.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

void play_set(Cabinet& cabinet, const SharedRules& rules, Throw thrown, int rounds) {
    cabinet.session.rule_choice().choose(rules);
    cabinet.session.settle();
    for (int round = 0; round < rounds; ++round) cabinet.session.duel().play(thrown);
    cabinet.session.settle();
}

std::string words_after_a_second(Cabinet& cabinet) {
    cabinet.wait(1);
    return cabinet.look().words();
}

TEST(SetRecords, EachGesturesResultsCanBeReachedByPad) {
    Cabinet cabinet({.place = route::Title{}, .format = Format::Endless});
    play_set(cabinet, cabinet.session.rule_choice().all().at(2), throw_at(6),
             7);  // once against each of the seven
    cabinet.director.open(route::Records{});
    EXPECT_THAT(words_after_a_second(cabinet), HasSubstr("Best throw: Hook Hook 7 uses 3 3 1 43%"));
    cabinet.tap(Button::Down);
    EXPECT_THAT(words_after_a_second(cabinet), HasSubstr("Rock 0 uses"));
    cabinet.click_on("records.history");
    EXPECT_THAT(words_after_a_second(cabinet), HasSubstr("Loop 7 Hook Paper"));
    cabinet.tap(Button::South);
    EXPECT_THAT(cabinet.look().words(), HasSubstr(":paper | sha256sum"));
}

TEST(SetRecords, ChoosingAnotherSetShowsItsRecordsAndLeavesTheOldMatch) {
    Cabinet cabinet({.format = Format::Endless});
    cabinet.play("pr");
    cabinet.director.open(route::Records{});
    EXPECT_THAT(words_after_a_second(cabinet), HasSubstr(cabinet.text("hint.rules_anew")));
    cabinet.tap({Button::South, Button::Down, Button::South});
    EXPECT_THAT(words_after_a_second(cabinet), HasSubstr(cabinet.text("records.no_rounds")));
    EXPECT_EQ(cabinet.session.rules()->id, "lizard-spock");
    cabinet.tap({Button::South, Button::Up, Button::South});
    EXPECT_THAT(words_after_a_second(cabinet), HasSubstr("2 rounds 100%"));
    cabinet.tap(Button::East);
    EXPECT_EQ(cabinet.scene(), "title");
}

TEST(SetRecords, OnlyLookingAtTheSetsKeepsTheMatch) {
    Cabinet cabinet({.format = Format::Endless});
    cabinet.play("p");
    cabinet.director.open(route::Records{});
    cabinet.tap({Button::South, Button::Down, Button::East});
    cabinet.wait(1);
    cabinet.tap(Button::East);
    EXPECT_EQ(cabinet.scene(), "duel");
    EXPECT_EQ(cabinet.session.duel().match().rounds, 1);
}

TEST(SetRecords, TellsNameTheSetsGesturesAndClaimNoRankInTheStudy) {
    Cabinet cabinet({.place = route::Title{}, .format = Format::Endless});
    play_set(cabinet, cabinet.session.rule_choice().all().at(1), throw_at(4), 30);
    cabinet.director.open(route::Records{RecordsTab::Tells});
    const std::string words = words_after_a_second(cabinet);
    EXPECT_THAT(words, HasSubstr("threw Spock 30 times"));
    EXPECT_THAT(words, HasSubstr("chance, 20%"));
    EXPECT_THAT(words, testing::Not(HasSubstr(cabinet.text("tells.study"))));
}

TEST(SetRecords, FifteenOfTheLongestNamesFitEveryPageInEveryLanguage) {
    for (const char* language : {"en", "zh-Hans", "zh-Hant"}) {
        Cabinet cabinet({.place = route::Title{}, .format = Format::Endless, .language = language});
        play_set(cabinet, rules_reading(circle_text(15, "Woolly mammoth cow")), throw_at(14), 20);
        cabinet.director.open(route::Records{});
        for (int page = 0; page < 4; ++page) {
            cabinet.wait(1);
            EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << language << " page " << page;
            cabinet.tap(Key::Right);
        }
    }
}

}  // namespace
}  // namespace sg
