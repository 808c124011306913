#include "overlay/prompt_bar.hpp"

#include "engine/input/key_caps.hpp"
#include "engine/styles.hpp"
#include "overlay/parts.hpp"

namespace sg {
namespace {

constexpr float cap_gap = 3;
constexpr TextStyle reminder_style = caption(theme::muted, Align::Right);

std::vector<Prompt> prompts_of(const InputMapper& input, const Reminder& reminder) {
    std::vector<Prompt> prompts;
    for (const Action action : reminder.actions)
        if (const Prompt prompt = input.prompt(action, InputMode::Menu); !prompt.empty())
            prompts.push_back(prompt);
    return prompts;
}

}  // namespace

std::optional<Action> put_prompts(Canvas& canvas, const InputMapper& input,
                                  std::span<const Reminder> reminders) {
    const Rect bar = take_room(prompt_height);
    std::optional<Action> clicked;
    float right = bar.right();
    for (const Reminder& reminder : reminders) {
        const std::vector<Prompt> prompts = prompts_of(input, reminder);
        float width = canvas.text_width(reminder.label, reminder_style) + 5;
        for (const Prompt& prompt : prompts) width += prompt_width(canvas, prompt) + cap_gap;
        const Rect area{right - width, bar.y, width, bar.h};
        if (prompts.empty() || area.x < bar.x) continue;
        if (press_area(static_cast<int>(reminder.actions.back()), area)) clicked = reminder.actions.back();
        float x = area.x;
        for (const Prompt& prompt : prompts) {
            draw_prompt(canvas, prompt, {x + prompt_width(canvas, prompt) / 2, bar.centre().y});
            x += prompt_width(canvas, prompt) + cap_gap;
        }
        canvas.text(reminder.label, {right, bar.centre().y}, reminder_style);
        right = area.x - theme::gap;
    }
    return clicked;
}

}  // namespace sg
