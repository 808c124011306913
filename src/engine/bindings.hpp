// Which key and which button does what, and how each button is labelled.
#pragma once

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

}  // namespace sg
