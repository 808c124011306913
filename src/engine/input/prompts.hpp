// How keys and buttons are named: on screen, and in the settings file.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/input/device_event.hpp"
#include "engine/input/input.hpp"

namespace sg {

Prompt prompt_for(Button button, PadFamily family);

// Returns the lower-case name of this position on a US keyboard or an Xbox pad. Empty if it has no name.
std::string name_of(Key key);
std::string name_of(Button button);
std::optional<Key> key_named(std::string_view name);
std::optional<Button> button_named(std::string_view name);

}  // namespace sg
