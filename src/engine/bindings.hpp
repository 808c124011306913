// Which key and which button does what, and how each button is labelled.
#pragma once

#include <array>
#include <optional>

#include "engine/device_event.hpp"
#include "engine/input.hpp"

namespace sg {

Action action_of(Key key, Controls controls);
// `swap_confirm` exchanges the two face buttons that confirm and go back. Throws stay where they are.
Action action_of(Button button, Controls controls, bool swap_confirm);

// The first binding of an action, which is the one that prompts show.
std::optional<Key> key_for(Action action, Controls controls);
std::optional<Button> button_for(Action action, Controls controls, bool swap_confirm);

Prompt prompt_for(Button button, PadFamily family);

// A key's place among the choices, and whose half of the keyboard it is on.
struct ChoiceKey {
    int choice = 0;
    Controller::Kind half = Controller::Kind::Keys;
};

std::optional<ChoiceKey> choice_of(Key key, Controls controls);
Key key_for(ChoiceKey choice, Controls controls);
// Held down, these reach the banks after the first.
inline constexpr std::array bank_buttons{Button::LeftShoulder, Button::RightShoulder, Button::LeftTrigger,
                                         Button::RightTrigger};

}  // namespace sg
