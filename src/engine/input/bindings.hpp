// Which key and which button does what: the player's choices first, and then the fixed ones.
#pragma once

#include <array>
#include <optional>

#include "engine/input/remapping.hpp"

namespace sg {

// A key's place among the choices, and whose half of the keyboard it is on.
struct ChoiceKey {
    int choice = 0;
    Controller::Kind half = Controller::Kind::Keys;
};

// Held down, these reach the banks after the first.
inline constexpr std::array bank_buttons{Button::LeftShoulder, Button::RightShoulder, Button::LeftTrigger,
                                         Button::RightTrigger};

struct Bindings {
    Remapping remapping;
    // Exchanges the two face buttons that confirm and go back, outside play. Throws stay where they are.
    bool swap_confirm = false;

    Action action_of(Key key, InputMode controls) const;
    Action action_of(Button button, InputMode controls) const;
    // The first binding of an action, which is the one that prompts show.
    std::optional<Key> key_for(Action action, InputMode controls) const;
    std::optional<Button> button_for(Action action, InputMode controls) const;

    std::optional<ChoiceKey> choice_of(Key key, InputMode controls) const;
    Key key_for(ChoiceKey choice, InputMode controls) const;

    Button swapped(Button button, InputMode controls) const;
};

}  // namespace sg
