// A dialog that asks for one line of text.
#pragma once

#include "scenes/widgets/keypad.hpp"

namespace sg {

class KeypadDialog : public Screen {
public:
    bool is_dialog() const final { return true; }
    InputMode controls() const final { return InputMode::Typing; }
    std::vector<Hint> hints() const final { return keypad_.hints(); }
    void handle(const Input& input) final;
    void animate() final { keypad_.step(); }

protected:
    KeypadDialog(const Context& ctx, const Keypad::Layout& layout, std::string text = {})
        : Screen(ctx), keypad_(ctx, layout, std::move(text)) {}

    static Keypad::Layout name_layout(std::size_t longest);
    // Return false to refuse the text. The dialog then stays open.
    virtual bool submit(const std::string& text) = 0;
    // Whether the text was refused and has not been edited since.
    bool refused() const { return refused_; }
    void draw_dialog(Canvas& canvas, Rect panel, std::string_view heading, std::string_view about) const;

private:
    Keypad keypad_;
    bool refused_ = false;
};

}  // namespace sg
