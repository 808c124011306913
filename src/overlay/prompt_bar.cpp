#include "overlay/prompt_bar.hpp"

#include <algorithm>

#include "overlay/parts.hpp"

namespace sg {
namespace {

constexpr float cap_height = 32;
constexpr float cap_gap = 3;
constexpr TextStyle cap_style{theme::small, theme::ground, Align::Centre, Weight::Display, false, true};
constexpr TextStyle reminder_style{theme::small, theme::muted, Align::Right};

float cap_width(Canvas& canvas, const Prompt& prompt) {
    return prompt.round ? cap_height : std::max(cap_height, canvas.text_width(prompt.label, cap_style) + 16);
}

void paint_cap(Canvas& canvas, const Prompt& prompt, Rect area) {
    canvas.panel(area, {theme::ink, theme::ink, prompt.round ? cap_height / 2 : 7});
    if (prompt.icon.empty())
        canvas.text(prompt.label, area.centre(), cap_style);
    else
        canvas.sprite(prompt.icon, Rect::around(area.centre(), 20), {theme::ground});
}

std::vector<Prompt> prompts_of(const InputMapper& input, const Reminder& reminder) {
    std::vector<Prompt> prompts;
    for (const Action action : reminder.actions)
        if (const Prompt prompt = input.prompt(action, Controls::Menu); !prompt.empty())
            prompts.push_back(prompt);
    return prompts;
}

}  // namespace

std::optional<Action> put_prompts(Canvas& canvas, const InputMapper& input,
                                  std::span<const Reminder> reminders) {
    const Rect bar = take_room(cap_height);
    std::optional<Action> clicked;
    float right = bar.right();
    for (const Reminder& reminder : reminders) {
        const std::vector<Prompt> prompts = prompts_of(input, reminder);
        float width = canvas.text_width(reminder.label, reminder_style) + 5;
        for (const Prompt& prompt : prompts) width += cap_width(canvas, prompt) + cap_gap;
        const Rect area{right - width, bar.y, width, bar.h};
        if (prompts.empty() || area.x < bar.x) continue;
        if (press_area(static_cast<int>(reminder.actions.back()), area)) clicked = reminder.actions.back();
        float x = area.x;
        for (const Prompt& prompt : prompts) {
            paint_cap(canvas, prompt, {x, bar.y, cap_width(canvas, prompt), bar.h});
            x += cap_width(canvas, prompt) + cap_gap;
        }
        canvas.text(reminder.label, {right, bar.centre().y}, reminder_style);
        right = area.x - theme::gap;
    }
    return clicked;
}

}  // namespace sg
