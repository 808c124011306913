#include "scenes/hands/throw_buttons.hpp"

#include "scenes/hands/wheel.hpp"

namespace sg {

std::optional<Throw> throw_for(const Input& input, const RuleSet& rules) {
    if (!input.choice) return std::nullopt;
    // Three gestures need no shoulder button to select a bank, so one held by accident is ignored.
    const bool bankless = rules.size() == choices_a_bank && input.action != Action::FurtherChoice;
    const Throw thrown = throw_at(bankless ? *input.choice % choices_a_bank : *input.choice);
    return rules.has(thrown) ? std::optional(thrown) : std::nullopt;
}

Rect ThrowButtons::area_of(Throw thrown) const {
    const float count = real(rules_->size());
    const float pitch = std::min(244.0F, 900 / count);
    return Rect::around({stage.w / 2 + (real(index_of(thrown)) - (count - 1) / 2) * pitch, 660},
                        pitch - (has_wheel() ? 6.0F : 12.0F), 76);
}

Rect ThrowButtons::corner() const {
    const Rect last = area_of(throw_at(rules_->size() - 1));
    return {last.right() + 8, last.y, stage.w - last.right() - 16, stage.h - last.y - 4};
}

std::optional<Throw> ThrowButtons::handle(const Input& input) {
    std::optional<Throw> made = throw_for(input, *rules_);
    if (input.action == Action::Point || input.is_press()) hovered_.reset();
    for (const Throw thrown : rules_->throws())
        if (area_of(thrown).contains(input.pointer)) hovered_ = thrown;
    if (input.action == Action::Click) made = hovered_;
    if (input.action == Action::Confirm && wheel_seconds_ > 0) made = aimed_;

    const int by = input.along(Action::Left, Action::Right) + input.along(Action::Up, Action::Down);
    if (by != 0 && has_wheel() && !context_.input.stick())
        aim_at(wheel_seconds_ > 0 ? throw_at((index_of(aimed_) + by + rules_->size()) % rules_->size())
                                  : aimed_);
    if (!made) return std::nullopt;
    pressed_ = *made;
    lit_.jump_to(1);
    wheel_seconds_ = 0;
    return made;
}

void ThrowButtons::aim_at(Throw thrown) {
    constexpr float lingering_seconds = 2.5F;
    if (std::exchange(aimed_, thrown) != thrown) context_.audio.play(Sound::Tick);
    wheel_seconds_ = lingering_seconds;
}

void ThrowButtons::step() {
    lit_.step_toward(0);
    wheel_seconds_ -= step_seconds;
    // A stick still held after a throw waits a moment, so that the wheel does not hide the reveal.
    if (const std::optional<Vec2> stick = context_.input.stick();
        stick && has_wheel() && lit_.value() < 0.01F)
        aim_at(Wheel::toward(*rules_, *stick));
    wheel_shown_.step_toward(wheel_seconds_ > 0 ? 1 : 0);
}

void ThrowButtons::draw(Canvas& canvas) const {
    for (const Throw thrown : rules_->throws()) draw_button(canvas, thrown);
    if (wheel_shown_.value() > 0) draw_wheel(canvas);
}

void ThrowButtons::draw_button(Canvas& canvas, Throw thrown) const {
    const RuleArt art(context_.text, *rules_);
    const float lit = thrown == pressed_ ? lit_.value() : 0;
    const Rect area = area_of(thrown).moved({0, 5 * lit});
    const Vec2 middle = area.centre();
    canvas.panel(area, {.border = thrown == hovered_ ? theme::player : theme::edge});
    {
        const Layer layer(canvas, {.opacity = lit});
        canvas.panel(area, focus_panel);
    }
    std::vector<Prompt> prompts =
        context_.input.prompts_for_choice(index_of(thrown), InputMode::Play, context_.input.in_use());
    if (!has_wheel()) {
        art.draw_gesture(canvas, thrown, {area.x + 38, middle.y}, 48, theme::player);
        draw_fitted(canvas, art.name(thrown), {area.x + 72, middle.y}, area.w - 124, heavy(theme::body));
        draw_prompts(canvas, prompts, {area.right() - 16, middle.y});
    } else if (area.w > 120) {
        art.draw_gesture(canvas, thrown, {area.x + 23, middle.y - 14}, 38, theme::player);
        draw_fitted(canvas, art.name(thrown), middle + Vec2{0, 21}, area.w - 12,
                    heavy(theme::small, theme::ink, Align::Centre));
        draw_prompts(canvas, prompts, {area.right() - 6, middle.y - 15});
    } else {
        if (prompts.size() > 1)
            prompts = {context_.input.prompt(Action::Right, InputMode::Play)};  // no room for a chord
        art.draw_gesture(canvas, thrown, middle - Vec2{0, 18}, 32, theme::player);
        draw_prompt(canvas, prompts.front(), middle + Vec2{0, 18});
    }
}

void ThrowButtons::draw_wheel(Canvas& canvas) const {
    constexpr Wheel wheel{{stage.w / 2, 340}, 170};
    const Layer layer(canvas, {.opacity = wheel_shown_.value()});
    canvas.veil(theme::ground.faded(0.6F));
    canvas.panel(Rect::around(wheel.centre, 450), {theme::panel, theme::edge, 225});
    wheel.draw(canvas, context_.text, *rules_, aimed_);
    constexpr Rect label = Rect::around({stage.w / 2, 594}, 320, 48);
    canvas.panel(label, lit_panel(theme::gold));
    draw_fitted(canvas, RuleArt(context_.text, *rules_).name(aimed_), {label.x + 20, label.centre().y}, 200,
                heavy(theme::large, theme::gold));
    draw_prompts(canvas, std::array{context_.input.prompt(Action::Confirm, InputMode::Play)},
                 {label.right() - 12, label.centre().y});
}

}  // namespace sg
