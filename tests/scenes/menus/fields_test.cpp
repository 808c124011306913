// The clipboard and input methods, in each kind of field.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"

namespace sg {
namespace {

void paste_into(Cabinet& cabinet, const std::string& text) {
    cabinet.clipboard.text = text;
    cabinet.send(KeyChanged{Key::V, true, bit_of(Key::LeftCtrl), 'v'});
    cabinet.send(KeyChanged{Key::V, false});
}

TEST(Clipboard, ASeedThatIsCopiedFromASummaryStartsTheSameRunWhenPasted) {
    Cabinet cabinet({.place = route::GauntletLobby{}});
    gauntlet::LiveGauntlet& live = cabinet.session.gauntlet();
    live.start_seeded(0, 123456789);
    live.play({gauntlet::Move::Kind::GiveUp});
    cabinet.wait(0.1F);
    for (const Route& place : std::vector<Route>{route::Gauntlet{}, route::PastRuns{}}) {
        cabinet.director.go(place);
        cabinet.clipboard.text.clear();
        cabinet.click_on("hint.copy_seed");
        EXPECT_EQ(cabinet.clipboard.text, "123456789");
    }
    cabinet.director.go(route::SeedEntry{});
    cabinet.tap({Button::South, Button::North, Button::South});  // types a 1, pastes over it, and submits
    EXPECT_TRUE(live.in_progress());
    EXPECT_EQ(live.view().setup.seed, 123456789U);
}

TEST(Clipboard, SpacesLineEndsInvisibleMarksAndFullWidthDigitsMakeNoDifference) {
    for (const char* text : {" 4096\r\n", "\uFEFF4096\u200B", "\u3000４０９６\t", "\n4096\u00A0"}) {
        Cabinet cabinet({.place = route::SeedEntry{}});
        paste_into(cabinet, text);
        cabinet.tap(Key::Enter);
        EXPECT_EQ(cabinet.session.gauntlet().view().setup.seed, 4096U) << text;
    }
}

TEST(Clipboard, TextThatDoesNotFitIsRefusedWholeAndTheFieldIsKept) {
    for (const auto& [text, id] :
         std::vector<std::pair<std::string, std::string>>{{"1234567890", "keypad.paste_long"},
                                                          {"12\n34", "keypad.paste_unfit"},
                                                          {"\xFF%s{0}", "keypad.paste_unfit"},
                                                          {std::string(5000, '1'), "keypad.paste_long"},
                                                          {" \n", "notice.nothing_to_paste"}}) {
        Cabinet cabinet({.place = route::SeedEntry{}});
        cabinet.send(TextTyped{"77"});
        paste_into(cabinet, text);
        cabinet.wait(0.5F);
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
        EXPECT_THAT(cabinet.look_with_toasts().words(), testing::HasSubstr(cabinet.text(id)));
        cabinet.tap(Key::Enter);
        EXPECT_EQ(cabinet.session.gauntlet().view().setup.seed, 77U);
    }
}

TEST(Clipboard, APastedGuessReplacesTheDialsNumber) {
    Cabinet cabinet({.place = route::Vault{}});
    cabinet.send(TextTyped{"9"});
    paste_into(cabinet, "42\n");
    cabinet.tap(Key::Enter);
    cabinet.wait(0.1F);
    EXPECT_EQ(cabinet.session.vault().view().attempts.at(0).guess, 42);
}

TEST(InputMethod, UnfinishedTextIsShownInEveryKindOfFieldUntilItIsTyped) {
    for (const Route& place : std::vector<Route>{route::NameEntry{}, route::Vault{}, route::Initials{}}) {
        Cabinet cabinet({.place = place});
        cabinet.send(TextComposed{"xian"});
        EXPECT_THAT(cabinet.look().words(), testing::HasSubstr("xian"));
        cabinet.send(TextComposed{std::string(300, 'w')});
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << cabinet.scene();
        cabinet.send(TextTyped{"先"});
        EXPECT_THAT(cabinet.look().words(), testing::Not(testing::HasSubstr("www")));
    }
}

}  // namespace
}  // namespace sg
