// The overlay's controls as a column of rows: up and down pick one, left and right change it.
// ImGui's own navigation needs a press to enter each widget, and differs between its versions.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/acceleration.hpp"
#include "engine/input.hpp"

namespace sg {

class Rows {
public:
    // Applies one input to the frame that is about to be built.
    void begin_frame(const Input& input);

    // Each draws a row, and returns true if the player changed its value. Labels are never ImGui ids.
    bool tabs(int& chosen, std::span<const std::string> labels);
    bool choice(const std::string& label, int& chosen, std::span<const std::string> labels);
    // `states` names off, then on.
    void toggle(const std::string& label, bool& on, std::span<const std::string> states);
    bool slider(const std::string& label, int& value, int low, int high, int stride,
                const std::string& shown);
    // One of `count` at a time, between arrows. With an action, returns true if its button was pressed.
    bool stepper(int& chosen, int count, const std::function<std::string(int)>& label_of,
                 const std::string& action = {});

private:
    // Opens the next row. Returns how far the player moved it: -1, 0 or 1.
    int begin_row(bool takes_repeats);
    void end_row();
    static bool buttons(int& chosen, int by, std::span<const std::string> labels, int per_line);

    Input input_;
    Acceleration acceleration_;
    int focus_ = 0;
    int rows_ = 0;
};

}  // namespace sg
