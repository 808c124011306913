// Keys, pads and sticks as players really have them.
#include <gtest/gtest.h>

#include "engine/input/input_mapper.hpp"

namespace sg {
namespace {

struct Mapper : testing::Test {
    // The names of the actions that the events give.
    std::string send(std::initializer_list<DeviceEvent> events) {
        std::string names;
        for (const DeviceEvent& event : events) note(names, mapper.map(event, controls));
        return names;
    }
    std::string tap(Key key) { return send({KeyChanged{key}, KeyChanged{key, false}}); }
    std::string tap(Button button) {
        return send({ButtonChanged{0, button}, ButtonChanged{0, button, false}});
    }
    std::string lean(std::initializer_list<float> values) {
        std::string names;
        for (const float value : values) note(names, mapper.map(AxisMoved{0, Axis::StickX, value}, controls));
        return names;
    }
    std::string wait(int steps) {
        std::string names;
        for (int step = 0; step < steps; ++step) note(names, mapper.step());
        return names;
    }
    static void note(std::string& names, const std::optional<Input>& input) {
        if (input) names.append(names.empty() ? "" : " ").append(name_of(input->action));
    }
    Prompt prompt(Action action) const { return mapper.prompt(action, controls); }

    InputMapper mapper{[](Key key) { return key == Key::Q ? "A on AZERTY" : "key"; }};
    InputMode controls = InputMode::Menu;
};

TEST_F(Mapper, ATapShorterThanAFrameThrows) {
    controls = InputMode::Play;
    for (const Key key : {Key::Digit1, Key::A, Key::Num1}) EXPECT_EQ(tap(key), "choice_1");
    for (const Key key : {Key::Digit2, Key::S, Key::Num2}) EXPECT_EQ(tap(key), "choice_2");
    for (const Key key : {Key::Digit3, Key::D, Key::Num3}) EXPECT_EQ(tap(key), "choice_3");
    EXPECT_EQ(tap(Button::West), "choice_1");
    EXPECT_EQ(tap(Button::North), "choice_2");
    EXPECT_EQ(tap(Button::East), "choice_3");
}

TEST_F(Mapper, EscapeGoesBackInMenusAndPausesInPlay) {
    EXPECT_EQ(tap(Key::Escape), "back");
    controls = InputMode::Play;
    EXPECT_EQ(tap(Key::Escape), "pause");
}

TEST_F(Mapper, APadPluggedInLateWorksAtOnce) {
    tap(Key::Enter);
    EXPECT_EQ(send({PadPlugged{7}, ButtonChanged{7, Button::Select}}), "overlay");
    EXPECT_EQ(mapper.pad_in_use(), 7);
}

TEST_F(Mapper, APadPulledWithAButtonDownLeavesNothingHeld) {
    EXPECT_EQ(send({ButtonChanged{0, Button::Down}, PadUnplugged{0}}), "down pad_lost");
    EXPECT_EQ(wait(120), "");
    EXPECT_EQ(prompt(Action::Confirm).label, "key");
}

TEST_F(Mapper, ARestingStickDoesNothing) {
    EXPECT_EQ(lean({3000.0F / 32767, 7000.0F / 32767, -7000.0F / 32767}), "");
}

TEST_F(Mapper, AStickWobblingOnTheThresholdIsOneStep) {
    EXPECT_EQ(lean({0.49F, 0.51F, 0.48F, 0.52F, 0.4F, 0.55F}), "right");
    EXPECT_EQ(lean({0.2F, 0.9F, -0.9F}), "right left");
}

TEST_F(Mapper, APushThatDriftsToACornerIsOneStep) {
    EXPECT_EQ(send({AxisMoved{0, Axis::StickY, 0.9F}, AxisMoved{0, Axis::StickX, 0.7F}}), "down");
}

TEST_F(Mapper, TheDeadZoneIsAdjustable) {
    mapper.configure({.dead_zone = 0.7F});
    EXPECT_EQ(lean({0.8F, 0}), "");
    EXPECT_EQ(lean({1, 0}), "right");
    mapper.configure({.dead_zone = 0.1F});
    EXPECT_EQ(lean({0.3F}), "right");
}

TEST_F(Mapper, PromptsShowTheButtonThatReallyActs) {
    send({PadPlugged{0, PadFamily::Nintendo}});
    EXPECT_EQ(prompt(Action::Confirm).label, "B");
    EXPECT_EQ(mapper.prompt(Action::Choice1, InputMode::Play).label, "Y");
    send({PadPlugged{1, PadFamily::PlayStation}, ButtonChanged{1, Button::North}});
    EXPECT_EQ(prompt(Action::Confirm).icon, "icons/ps_cross");
    EXPECT_EQ(prompt(Action::Back).icon, "icons/ps_circle");
}

TEST_F(Mapper, KeyPromptsFollowTheLayout) {
    EXPECT_EQ(prompt(Action::PreviousTab).label, "A on AZERTY");
}

TEST_F(Mapper, SwappingConfirmMovesItsPromptButNoThrow) {
    mapper.configure({.swap_confirm = true});
    EXPECT_EQ(tap(Button::East), "confirm");
    EXPECT_EQ(tap(Button::South), "back");
    EXPECT_EQ(prompt(Action::Confirm).label, "B");
    controls = InputMode::Play;
    EXPECT_EQ(tap(Button::East), "choice_3");
}

TEST_F(Mapper, APadShownTwiceIsOnePress) {
    EXPECT_EQ(tap(Button::South), "confirm");
    wait(2);
    EXPECT_EQ(send({ButtonChanged{1, Button::South}}), "");
    EXPECT_EQ(send({AxisMoved{0, Axis::StickX, 1}, AxisMoved{1, Axis::StickX, 1}}), "right");
    wait(12);
    EXPECT_EQ(send({ButtonChanged{1, Button::South}}), "confirm");
}

TEST_F(Mapper, TheNumberPadGivesOneActionWithNumLockOnOrOff) {
    EXPECT_EQ(send({KeyChanged{Key::Num2}, TextTyped{"2"}}), "down");
    EXPECT_EQ(tap(Key::NumEnter), "confirm");
    controls = InputMode::Typing;
    EXPECT_EQ(send({KeyChanged{Key::Num2}, TextTyped{"2"}}), "unbound type");
    EXPECT_EQ(tap(Key::NumEnter), "confirm");
}

TEST_F(Mapper, AHeldDirectionRepeatsUntilReleased) {
    send({KeyChanged{Key::Down}});
    EXPECT_EQ(wait(46), "");
    EXPECT_EQ(wait(17), "down down");
    send({KeyChanged{Key::Down, false}});
    EXPECT_EQ(wait(120), "");
}

TEST_F(Mapper, AHeldKeyNeverThrowsOrConfirmsAgain) {
    send({KeyChanged{Key::Enter}});
    controls = InputMode::Play;
    send({KeyChanged{Key::Digit1}});
    EXPECT_EQ(wait(120), "");
}

TEST_F(Mapper, AKeyHeldAsPlayBeginsStillOnlyMovesFocus) {
    send({KeyChanged{Key::Num2}});
    controls = InputMode::Play;
    EXPECT_EQ(wait(52), "down");
}

TEST_F(Mapper, LosingFocusLetsGoOfHeldKeys) {
    EXPECT_EQ(send({KeyChanged{Key::Up}, FocusLost{}}), "up focus_lost");
    EXPECT_EQ(wait(120), "");
}

TEST_F(Mapper, AltEnterIsFullscreenAndOtherAltChordsAreTheDesktops) {
    EXPECT_EQ(send({KeyChanged{Key::Enter, true, bit_of(Key::LeftAlt)},
                    KeyChanged{Key::Tab, true, bit_of(Key::LeftAlt)}}),
              "fullscreen");
}

TEST_F(Mapper, TheDesktopsShortcutsAndKeysDoNothingAndTypeNothing) {
    for (const InputMode mode :
         {InputMode::Play, InputMode::Menu, InputMode::Dial, InputMode::Couch, InputMode::Capture}) {
        controls = mode;
        for (const Key modifier :
             {Key::LeftCtrl, Key::RightCtrl, Key::LeftAlt, Key::LeftSuper, Key::RightSuper})
            for (const Key key : {Key::S, Key::Digit1, Key::Num1, Key::Escape, Key::F1})
                EXPECT_EQ(send({KeyChanged{key, true, bit_of(modifier)}, TextTyped{"1"}, TextTyped{"1"}}),
                          "");
        constexpr Key volume_up{128};
        EXPECT_EQ(send({KeyChanged{Key::LeftSuper, true, bit_of(Key::LeftSuper)}, KeyChanged{volume_up}}),
                  "");
    }
    controls = InputMode::Play;
    EXPECT_EQ(send({KeyChanged{Key::LeftCtrl, true, bit_of(Key::LeftCtrl)}}), "");
    EXPECT_EQ(send({KeyChanged{Key::Digit1, true, bit_of(Key::LeftShift)}}), "choice_1");
}

TEST_F(Mapper, AModifierThatThePlayerBoundIsAnOrdinaryKey) {
    Remapping remapping;
    remapping.bind(all_controls[0], Key::LeftCtrl);
    mapper.remap(remapping);
    controls = InputMode::Play;
    constexpr unsigned held = bit_of(Key::LeftCtrl);
    EXPECT_EQ(send({KeyChanged{Key::LeftCtrl, true, held}, KeyChanged{Key::S, true, held}}),
              "choice_1 choice_2");
    EXPECT_EQ(send({KeyChanged{Key::S, true, bit_of(Key::RightCtrl)}}), "");
}

TEST_F(Mapper, AltGrStillTypes) {
    controls = InputMode::Typing;
    EXPECT_EQ(send({KeyChanged{Key::Digit0, true, bit_of(Key::RightAlt)}, TextTyped{"@"}}), "type");
}

TEST_F(Mapper, CopyAndPasteFollowTheLayoutsLetters) {
    constexpr unsigned ctrl = bit_of(Key::LeftCtrl);
    controls = InputMode::Typing;
    EXPECT_EQ(send({KeyChanged{Key::Period, true, ctrl, 'v'}, KeyChanged{Key::I, true, ctrl, 'c'}}),
              "paste copy");  // Dvorak
    EXPECT_EQ(send({KeyChanged{Key::V, true, ctrl, 'k'}}), "");
    EXPECT_EQ(send({KeyChanged{Key::V, true, ctrl}}), "paste");  // Russian
    EXPECT_EQ(send({KeyChanged{Key::Insert, true, bit_of(Key::RightShift)}}), "paste");
    EXPECT_EQ(send({KeyChanged{Key::V, true, ctrl | bit_of(Key::LeftAlt), 'v'}}), "");
}

TEST_F(Mapper, APadErasesAndCopiesWithWhicheverFaceButtonsAreFree) {
    EXPECT_EQ(tap(Button::West), "erase");
    EXPECT_EQ(tap(Button::North), "copy");
    Remapping remapping;
    remapping.bind(*std::ranges::find(all_controls, Action::Confirm, &Control::action), Button::West);
    mapper.remap(remapping);
    controls = InputMode::Typing;
    EXPECT_EQ(prompt(Action::Erase).label, "Y");
    EXPECT_EQ(prompt(Action::Paste).label, "A");
}

TEST_F(Mapper, AKeyHeldAsAFieldOpensTypesNothing) {
    EXPECT_EQ(send({KeyChanged{Key::Space}}), "confirm");
    controls = InputMode::Typing;
    EXPECT_EQ(send({KeyRepeated{Key::Space}, TextTyped{" "}, KeyRepeated{Key::Space}, TextTyped{" "}}), "");
    EXPECT_EQ(send({KeyChanged{Key::Space, false}, KeyChanged{Key::Space}, TextTyped{" "}}), "unbound type");
}

TEST_F(Mapper, ATriggerThatRestsHalfPressedIsNotHeld) {
    controls = InputMode::Play;
    mapper.configure({.dead_zone = 0.1F});
    const auto rock_after = [&](std::initializer_list<float> pulls) {
        for (const float pull : pulls) send({AxisMoved{0, Axis::LeftTrigger, pull}});
        return mapper.map(ButtonChanged{0, Button::West}, controls)->choice;
    };
    EXPECT_EQ(rock_after({0.5F, 0.56F}), 0);
    EXPECT_EQ(rock_after({1}), 9);
    EXPECT_EQ(rock_after({0.56F}), 0);
}

TEST_F(Mapper, ANintendoPadThatReportsByLabelIsPromptedByLabel) {
    send({PadPlugged{0, PadFamily::Nintendo, true}});
    EXPECT_EQ(prompt(Action::Confirm).label, "A");
    EXPECT_EQ(mapper.prompt(Action::Choice1, InputMode::Play).label, "X");
    EXPECT_EQ(prompt(Action::NextTab).label, "R");
}

}  // namespace
}  // namespace sg
