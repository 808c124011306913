#include "scenes/widgets/keypad_dialog.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

Keypad::Layout KeypadDialog::name_layout(std::size_t longest) {
    return {.letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-! 1234567890",
            .columns = 10,
            .longest = longest,
            .any_letter = true,
            .top = {stage.w / 2, 204}};
}

void KeypadDialog::handle(const Input& input) {
    if (input.action == Action::Back) context.go_back();
    const std::string before = keypad_.text();
    const bool done = keypad_.handle(input);
    refused_ = done ? !submit(keypad_.text()) : refused_ && keypad_.text() == before;
    if (done) context.audio.play(refused_ ? Sound::Deny : Sound::Confirm);
}

void KeypadDialog::draw_dialog(Canvas& canvas, Rect panel, std::string_view heading,
                               std::string_view about) const {
    canvas.panel(panel, {theme::ground, theme::gold, 24, theme::gold.faded(0.35F)});
    canvas.text(heading, {stage.w / 2, panel.y + 50}, neon(theme::heading, theme::gold));
    canvas.text(about, {stage.w / 2, panel.y + 102},
                caption(refused_ ? theme::harm : theme::muted, Align::Centre));
    keypad_.draw(canvas);
}

}  // namespace sg
