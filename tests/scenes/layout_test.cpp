#include <gmock/gmock.h>

#include "cabinet.hpp"
#include "scenes/duel/reason_bubble.hpp"

namespace sg {
namespace {

class Layout : public testing::TestWithParam<std::string> {};

void expect_sound_layout(Cabinet& cabinet) {
    cabinet.wait(1.5F);
    EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << "in " << cabinet.scene();
}

void tour_records(Cabinet& cabinet) {
    cabinet.director.open(route::Records{});
    for (int page = 0; page < 8; ++page) {
        expect_sound_layout(cabinet);
        cabinet.tap(Key::Right);
    }
}

TEST_P(Layout, MenusAreWholeOnEveryDevice) {
    Cabinet cabinet({.place = route::Title{}, .language = GetParam()});
    for (const PadFamily family : {PadFamily::Xbox, PadFamily::PlayStation, PadFamily::Nintendo}) {
        const auto check_with_pad_and_keys = [&] {
            cabinet.send(PadPlugged{0, family});
            expect_sound_layout(cabinet);
            cabinet.tap(Key::Q);
            expect_sound_layout(cabinet);
        };
        for (const Route& place : std::vector<Route>{route::Title{}, route::DuelSetup{}, route::Settings{},
                                                     route::Initials{}, route::Forget{}, route::Duel{}}) {
            cabinet.director.go(place);
            check_with_pad_and_keys();
        }
        cabinet.tap(Button::Start);
        ASSERT_EQ(cabinet.scene(), "pause");
        check_with_pad_and_keys();
    }
    tour_records(cabinet);
}

TEST_P(Layout, EveryOpponentsMatchIsWholeFromFirstRoundToRecords) {
    for (const std::string& opponent : opponent_ids()) {
        Cabinet cabinet({.opponent = opponent, .format = Format::FirstTo10, .language = GetParam()});
        ASSERT_EQ(cabinet.scene(), "duel");
        for (int round = 0; cabinet.scene() == "duel"; ++round) {
            cabinet.play(round % 4 == 3 ? "s" : "p");
            expect_sound_layout(cabinet);
        }
        tour_records(cabinet);
    }
}

TEST_P(Layout, LongCustomMatchesAndBigNumbersFit) {
    Cabinet cabinet({.format = Format::Endless, .language = GetParam()});
    for (int lap = 0; lap < 40; ++lap) cabinet.tap({Key::Digit2, Key::Digit1, Key::Digit3});
    cabinet.wait(2);
    cabinet.session.duel().set_difficulty(50);
    expect_sound_layout(cabinet);
    cabinet.director.open(route::MatchResult{});
    expect_sound_layout(cabinet);
    tour_records(cabinet);
}

TEST_P(Layout, TheOraclesLongestReasonFitsItsBubble) {
    Cabinet cabinet({.language = GetParam()});
    const Cue cue{.outcomes = {Outcome::Draw}, .player = {Throw::Scissors}, .machine = {Throw::Scissors}};
    const Reading reading{
        .expected = Throw::Scissors, .ground = Ground::Habit, .pattern = {cue, Frame::Reply, 2, 100, 100}};
    ProbeCanvas canvas;
    draw_reason_bubble(canvas, cabinet.text, *bare_classic_rules(), reading, {}, {170, 514, 940, 72});
    EXPECT_THAT(canvas.faults(), testing::IsEmpty());
}

TEST_P(Layout, EveryCatalogueEntryHasItsGlyphs) {
    Cabinet cabinet({.language = GetParam()});
    Fonts fonts;
    fonts.use_traditional_forms(GetParam() == "zh-Hant");
    for (const auto& [id, words] : cabinet.text.entries())
        for (const char32_t letter : std::filesystem::path(words).u32string())
            EXPECT_TRUE(fonts.has_glyph(letter)) << id;
}

INSTANTIATE_TEST_SUITE_P(Languages, Layout, testing::Values("en", "zh-Hans", "zh-Hant"));

TEST(LayoutProbe, FindsEachKindOfFault) {
    ProbeCanvas canvas;
    canvas.panel({0, 0, 60, 60}, {});
    canvas.text("Too long for it", {10, 30}, {});
    canvas.text("Off", {1270, 300}, {});
    canvas.text("One", {300, 300}, {});
    canvas.text("[two]", {310, 305}, {.size = 12});
    canvas.sprite("nothing", {}, {});
    EXPECT_THAT(canvas.faults(), testing::UnorderedElementsAre("crosses the edge of a panel: Too long for it",
                                                               "off the stage: Off", "overlaps '[two]': One",
                                                               "too small: [two]", "not translated: [two]",
                                                               "no art: nothing"));
}

}  // namespace
}  // namespace sg
