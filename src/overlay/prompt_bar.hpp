// The foot of the overlay: what to press, on the device in use.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/canvas.hpp"
#include "engine/input/input_mapper.hpp"

namespace sg {

struct Reminder {
    std::vector<Action> actions;  // a click does the last
    std::string label;
};

// From the right, for as many as there is room for. Returns the action of one that was clicked.
std::optional<Action> put_prompts(Canvas& canvas, const InputMapper& input,
                                  std::span<const Reminder> reminders);

}  // namespace sg
