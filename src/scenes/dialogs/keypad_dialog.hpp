// A dialog that asks for one line of text.
#pragma once

#include "scenes/widgets/keypad.hpp"

namespace sg {

struct Question {
    // The text id of the reason for refusing an answer. Empty means that the answer is accepted.
    using Objection = std::optional<std::string>;

    std::string_view name;  // the screen's name
    std::string_view heading_id;
    std::string_view about_id;
    std::vector<Value> values;  // placeholder values for `about_id` and for an Objection
    Rect panel{230, 70, 820, 536};
    Keypad::Layout keys;
    std::string text;  // the initial text
    std::function<Objection(const std::string&)> submit;
    // Gets the first look at pasted text, and returns true if it has dealt with it.
    std::function<bool(const std::string&)> take_paste;
};

class KeypadDialog final : public Screen {
public:
    KeypadDialog(const Context& ctx, Question asked)
        : Screen(ctx), asked_(std::move(asked)), keypad_(ctx, asked_.keys, asked_.text) {}

    std::string_view name() const override { return asked_.name; }
    bool is_dialog() const override { return true; }
    InputMode controls() const override { return InputMode::Typing; }
    std::vector<Hint> hints() const override { return keypad_.hints(); }
    Rect text_field() const override { return keypad_.field(); }
    void animate() override { keypad_.step(); }

    TouchNeeds touch_needs() const override { return {.letters = asked_.keys.letters}; }
    void handle(const Input& input) override {
        if (input.action == Action::Back) context.go_back();
        if (input.pasted && asked_.take_paste && asked_.take_paste(input.text)) return;
        const std::string before = keypad_.text();
        if (keypad_.handle(input)) {
            objection_ = asked_.submit(keypad_.text());
            context.audio.play(objection_ ? Sound::Deny : Sound::Confirm);
        } else if (input.pasted) {
            objection_ = keypad_.fault_in(input.text);
        } else if (keypad_.text() != before) {
            objection_.reset();
        }
    }

    void draw(Canvas& canvas) const override {
        const Vec2 top{stage.w / 2, asked_.panel.y};
        canvas.panel(asked_.panel, dialog_panel(theme::gold));
        canvas.text(context.text(asked_.heading_id), top + Vec2{0, 50}, neon(theme::heading, theme::gold));
        canvas.text(context.text(objection_ ? *objection_ : asked_.about_id, asked_.values),
                    top + Vec2{0, 102}, caption(objection_ ? theme::harm : theme::muted, Align::Centre));
        keypad_.draw(canvas);
    }

private:
    Question asked_;
    Keypad keypad_;
    Question::Objection objection_;
};

}  // namespace sg
