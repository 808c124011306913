// Maps keys and buttons to actions. The player's remappings take priority over the fixed bindings.
#pragma once

#include <array>
#include <optional>

#include "engine/input/remapping.hpp"

namespace sg {

// The choice that a key selects, and the half of the keyboard that the key is on.
struct ChoiceKey {
    int choice = 0;
    Controller::Kind half = Controller::Kind::Keys;
};

// Holding one of these buttons selects a further bank (group of three choices).
inline constexpr std::array bank_buttons{Button::LeftShoulder, Button::RightShoulder, Button::LeftTrigger,
                                         Button::RightTrigger};

struct Bindings {
    Remapping remapping;
    // Swaps the confirm and back buttons outside play. The buttons for throws do not change.
    bool swap_confirm = false;
    // While the overlay is open, Tab and the pad's pause button pass the focus.
    OverlayFocus overlay = OverlayFocus::None;

    Action action_of(Key key, InputMode controls) const;
    Action action_of(Button button, InputMode controls) const;
    // Returns the first binding of an action, which is the one that prompts show.
    std::optional<Key> key_for(Action action, InputMode controls) const;
    std::optional<Button> button_for(Action action, InputMode controls) const;

    std::optional<ChoiceKey> choice_of(Key key, InputMode controls) const;
    Key key_for(ChoiceKey choice, InputMode controls) const;

    Button swapped(Button button, InputMode controls) const;
};

}  // namespace sg
