// A line of text, typed on a keyboard or picked from keys on screen with a pad or a mouse.
#pragma once

#include <string>

#include "scenes/screen.hpp"

namespace sg {

// The screen that owns a Keypad must use InputMode::Typing.
class Keypad {
public:
    struct Layout {
        std::string_view letters;  // ASCII capitals, digits and marks
        int columns = 5;
        std::size_t longest = 9;
        bool any_letter = false;     // if true, a keyboard can also type other characters, such as Chinese
        Vec2 top{stage.w / 2, 204};  // the middle of the field's upper edge
    };

    Keypad(const Context& context, Layout layout, std::string text = {});

    // Edits the text. Returns true when the player submits it.
    bool handle(const Input& input);
    void step() { seconds_ += step_seconds; }
    void draw(Canvas& canvas) const;

    const std::string& text() const { return text_; }
    std::vector<Hint> hints() const;
    Rect field() const;
    // Returns the text id of the reason why this text cannot be pasted, or nothing if it fits the field.
    std::optional<std::string> fault_in(std::string_view pasted) const;

private:
    // After the letters come Erase and Done, on a row of their own.
    int erase_key() const { return static_cast<int>(layout_.letters.size()); }
    int done_key() const { return erase_key() + 1; }
    Rect key_area(int key) const;
    void move_focus(const Input& input);
    bool press(int key);
    bool accepts(std::string_view letter, std::string_view before) const;
    void type(std::string_view typed);
    void paste(std::string_view pasted);
    void draw_field(Canvas& canvas) const;

    const Context& context_;
    Layout layout_;
    std::string text_;
    int focus_ = 0;
    bool replace_on_typing_;  // the initial text filled the field, so the first new letter replaces it
    float seconds_ = 0;
};

}  // namespace sg
