#include "scenes/profile/profile_name_scene.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

ProfileNameScene::ProfileNameScene(const Context& cabinet)
    : Screen(cabinet),
      keypad_(cabinet, {.letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-! 1234567890",
                        .columns = 10,
                        .longest = Profile::longest_name,
                        .any_letter = true,
                        .top = {stage.w / 2, 204}}) {}

void ProfileNameScene::handle(const Input& input) {
    if (input.action == Action::Back) context.go_back();
    const std::string before = keypad_.text();
    const bool done = keypad_.handle(input);
    if (keypad_.text() != before) fault_.reset();
    if (!done) return;
    fault_ = context.session.profiles().fault_in(keypad_.text());
    context.audio.play(fault_ ? "deny" : "confirm");
    if (fault_) return;
    context.session.profiles().create(keypad_.text());
    context.navigator.close();
}

void ProfileNameScene::draw(Canvas& canvas) const {
    canvas.panel({230, 70, 820, 536}, {theme::ground, theme::gold, 24, theme::gold.faded(0.35F)});
    canvas.text(context.text("profiles.add"), {stage.w / 2, 120}, neon(theme::heading, theme::gold));
    canvas.text(context.text(fault_.value_or("profiles.name_about"),
                             {{"most", static_cast<int>(Profile::longest_name)}}),
                {stage.w / 2, 172}, caption(fault_ ? theme::harm : theme::muted, Align::Centre));
    keypad_.draw(canvas);
}

}  // namespace sg
