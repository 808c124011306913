// The foot of the overlay: what to press, on the device in use. It is drawn on the canvas, so that its key
// caps are the same as the scene's.
#pragma once

#include <span>

#include "engine/canvas.hpp"
#include "engine/input/input.hpp"

namespace sg {

struct Reminder {
    Action action;  // what a click on it does
    std::vector<Prompt> prompts;
    std::string label;
    Rect area;
};

void draw_reminders(Canvas& canvas, std::span<const Reminder> reminders);

}  // namespace sg
