// The overlay's controls as a column of rows: up and down pick one, left and right change it.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "engine/input/acceleration.hpp"
#include "engine/input/input.hpp"
#include "overlay/row_focus.hpp"

namespace sg {

struct Slider {
    std::string label;
    int low = 0;
    int high = 100;
    int stride = 1;
    std::string shown;  // the value, as the player reads it
};

// Lives for one frame, to which it applies one input.
class Rows {
public:
    Rows(Canvas& canvas, RowFocus& focus, Acceleration& acceleration, Input input);

    // Each draws a row, and returns true if the player changed its value. Labels are never ImGui ids.
    bool tabs(int& chosen, std::span<const std::string> labels);
    bool choice(int& chosen, std::span<const std::string> labels);
    // `name` is that of the one chosen.
    bool portraits(const std::string& label, const std::string& name, int& chosen,
                   std::span<const std::string> ids);
    // `states` names off, then on.
    void toggle(const std::string& label, bool& on, std::span<const std::string> states);
    bool slider(const Slider& slider, int& value);
    // One of `count` at a time, between arrows. With an action, returns true if its button was pressed.
    bool stepper(int& chosen, int count, const std::function<std::string(int)>& label_of,
                 const std::string& action = {});

    // Whether any value changed or button was pressed.
    bool changed() const { return changed_; }
    // What Confirm does on the row that has the focus, if that has a button.
    const std::string& action() const { return action_; }

private:
    // How far the player moved the row at hand: -1, 0 or 1.
    int moved(bool takes_repeats) const;
    bool confirmed() const;
    bool note_change(bool change);
    Color accent() const { return focus_.here() ? theme::player : theme::muted; }
    TextStyle label_style() const { return {theme::body, focus_.here() ? theme::ink : theme::muted}; }
    bool button(int id, Rect area, const std::string& label, TextStyle style, bool lit) const;
    bool buttons(int& chosen, int by, std::span<const std::string> labels);

    Canvas& canvas_;
    RowFocus& focus_;
    Acceleration& acceleration_;
    Input input_;
    bool changed_ = false;
    std::string action_;
};

}  // namespace sg
