// Moving controls, and what happens when two want one key.
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/input/input_mapper.hpp"
#include "engine/input/prompts.hpp"

namespace sg {
namespace {

using testing::ElementsAre;

const Control& control_named(std::string_view name) {
    return *std::ranges::find(all_controls, name, &Control::name);
}

TEST(Remapping, AControlThatLosesItsKeyGetsTheOldOne) {
    Bindings bindings;
    EXPECT_THAT(bindings.remapping.bind(control_named("rock"), Key::Digit2).moved,
                ElementsAre(control_named("paper")));
    EXPECT_EQ(bindings.action_of(Key::Digit2, InputMode::Play), Action::Choice1);
    EXPECT_EQ(bindings.action_of(Key::Digit1, InputMode::Play), Action::Choice2);
}

TEST(Remapping, AnExchangeThatClashesElsewhereIsFollowedThrough) {
    Bindings bindings;
    EXPECT_THAT(bindings.remapping.bind(control_named("scissors"), Button::South).moved,
                ElementsAre(control_named("confirm"), control_named("back")));
    EXPECT_EQ(bindings.action_of(Button::East, InputMode::Menu), Action::Confirm);
    EXPECT_EQ(bindings.action_of(Button::South, InputMode::Menu), Action::Back);
}

TEST(Remapping, ReservedKeysAndTheStickAreRefused) {
    Remapping remapping;
    EXPECT_FALSE(remapping.bind(control_named("rock"), Key::F11).accepted);
    EXPECT_FALSE(remapping.bind(control_named("rock"), Button::StickUp).accepted);
    EXPECT_THAT(remapping.names(), testing::IsEmpty());
}

TEST(Remapping, AFurtherGestureWhoseKeyIsTakenGetsTheFreedOne) {
    Bindings bindings;
    bindings.remapping.bind(control_named("paper"), Key::Digit4);
    EXPECT_EQ(bindings.choice_of(Key::Digit2, InputMode::Play)->choice, 3);
    EXPECT_EQ(bindings.choice_of(Key::Digit4, InputMode::Play)->choice, 1);
}

TEST(Remapping, AnyChangesLeaveEveryControlWorkingAndReadBackTheSame) {
    EXPECT_TRUE(rc::check([](const std::vector<std::array<std::uint8_t, 3>>& changes) {
        Bindings bindings;
        for (const auto& [control, key, button] : changes) {
            bindings.remapping.bind(all_controls[control % all_controls.size()], static_cast<Key>(key % 84));
            bindings.remapping.bind(all_controls[control % all_controls.size()],
                                    static_cast<Button>(button % 18));
        }
        for (const InputMode controls : {InputMode::Menu, InputMode::Play}) {
            const auto holds = [&](const auto& binding) {
                return (binding.where & where::only(controls)) == 0 ||
                       bindings.action_of(binding.source, controls) == binding.action;
            };
            RC_ASSERT(std::ranges::all_of(bindings.remapping.keys(), holds));
            RC_ASSERT(std::ranges::all_of(bindings.remapping.buttons(), holds));
        }
        for (int choice = 0; choice < most_choices; ++choice)
            RC_ASSERT(
                bindings.choice_of(bindings.key_for(ChoiceKey{choice}, InputMode::Play), InputMode::Play)
                    ->choice == choice);
        std::vector<std::string> refused;
        RC_ASSERT(Remapping(bindings.remapping.names(), refused).names() == bindings.remapping.names());
        RC_ASSERT(refused.empty());
    }));
}

TEST(Remapping, NamesThatAreUnknownOrClashAreReported) {
    std::vector<std::string> refused;
    const Remapping remapping({{"key_rock", "f"},
                               {"key_paper", "f"},
                               {"key_rok", "g"},
                               {"pad_up", "paddle"},
                               {"key_confirm", "lshift"}},
                              refused);
    EXPECT_THAT(refused, ElementsAre("key_rok", "key_rock", "pad_up"));
    EXPECT_EQ(name_of(remapping.keys()[&control_named("confirm") - all_controls.data()].source), "lshift");
}

TEST(Remapping, ALetterThatConfirmsStillTypesInANameButNotOnTheDial) {
    InputMapper mapper([](Key key) { return name_of(key); });
    Remapping remapping;
    remapping.bind(control_named("confirm"), Key::F);
    mapper.remap(remapping);
    EXPECT_EQ(mapper.map(KeyChanged{Key::F}, InputMode::Dial)->action, Action::Confirm);
    EXPECT_FALSE(mapper.map(TextTyped{"f"}, InputMode::Dial));
    EXPECT_EQ(mapper.map(KeyChanged{Key::F}, InputMode::Typing)->action, Action::Unbound);
    EXPECT_EQ(mapper.map(TextTyped{"f"}, InputMode::Typing)->text, "f");
    EXPECT_EQ(mapper.prompt(Action::Confirm, InputMode::Typing).label, "enter");
}

}  // namespace
}  // namespace sg
