#include "overlay/prompt_bar.hpp"

#include "engine/input/key_caps.hpp"
#include "engine/styles.hpp"

namespace sg {

void draw_reminders(Canvas& canvas, std::span<const Reminder> reminders) {
    for (const Reminder& reminder : reminders) {
        Vec2 at{reminder.area.x, reminder.area.centre().y};
        for (const Prompt& prompt : reminder.prompts) {
            const float width = prompt_width(canvas, prompt);
            draw_prompt(canvas, prompt, at + Vec2{width / 2, 0});
            at.x += width + 3;
        }
        canvas.text(reminder.label, at + Vec2{5, 0},
                    cramped(caption(reminder.action == Action::PassFocus ? theme::ink : theme::muted)));
    }
}

}  // namespace sg
