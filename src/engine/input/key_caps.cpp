#include "engine/input/key_caps.hpp"

#include <algorithm>
#include <ranges>

#include "engine/styles.hpp"

namespace sg {
namespace {

constexpr float chord_gap = 8;
constexpr TextStyle prompt_style = cramped(heavy(theme::small, theme::ground, Align::Centre));

}  // namespace

float prompt_width(Canvas& canvas, const Prompt& prompt) {
    return prompt.round ? prompt_height
                        : std::max(prompt_height, canvas.text_width(prompt.label, prompt_style) + 10);
}

void draw_prompts(Canvas& canvas, std::span<const Prompt> prompts, Vec2 right) {
    for (const Prompt& prompt : std::views::reverse(prompts)) {
        const float width = prompt_width(canvas, prompt);
        draw_prompt(canvas, prompt, right - Vec2{width / 2, 0});
        right.x -= width + chord_gap;
        if (&prompt != &prompts.front())
            canvas.sprite("icons/plus", Rect::around(right + Vec2{chord_gap / 2, 0}, chord_gap + 3),
                          {theme::gold});
    }
}

void draw_prompt(Canvas& canvas, const Prompt& prompt, Vec2 centre) {
    if (prompt.empty()) return;
    canvas.panel(Rect::around(centre, prompt_width(canvas, prompt), prompt_height),
                 solid_panel(theme::ink, prompt.round ? prompt_height / 2 : 7));
    if (prompt.icon.empty())
        canvas.text(prompt.label, centre, prompt_style);
    else
        canvas.sprite(prompt.icon, Rect::around(centre, 20), {theme::ground});
}

}  // namespace sg
