#include "scenes/menus/remap_scene.hpp"

#include "scenes/widgets/charts.hpp"
#include "scenes/widgets/cycle.hpp"
#include "scenes/widgets/setting_items.hpp"

namespace sg {
namespace {

constexpr int reset_row = static_cast<int>(all_controls.size());
// Every button can be bound, so a pad cancels by waiting this long.
constexpr float capture_seconds = 5;
constexpr float key_column = 530;
constexpr float pad_column = 720;

Rect remap_row(float index) {
    return {theme::margin, 102 + 40 * index, 744, 38};
}

// Returns whether a control belongs to menus or to play. Confirm and back may be swapped only in menus.
InputMode controls_for(int control) {
    return (all_controls[control].button_where & where::only(InputMode::Menu)) != 0 ? InputMode::Menu
                                                                                    : InputMode::Play;
}

}  // namespace

std::vector<Hint> RemapScene::hints() const {
    return {{Action::Confirm, focus_ == reset_row ? "hint.select" : "hint.change"},
            {Action::Back, "hint.back"}};
}

void RemapScene::handle(const Input& input) {
    if (seconds_to_press_ > 0) {
        if (input.is_press()) capture(input);
        if (input.action == Action::FocusLost || input.action == Action::PadLost) seconds_to_press_ = 0;
        return;
    }
    const int stepped = (focus_ + input.along(Action::Up, Action::Down) + reset_row + 1) % (reset_row + 1);
    const auto pointed =
        pointed_item(input.pointer, reset_row + 1, [](int row) { return remap_row(real(row)); });
    context.focus_on(focus_, pointed.value_or(stepped));
    if (input.action == Action::Back) context.go_back();
    if (input.action == Action::Confirm || (input.action == Action::Click && pointed)) activate();
}

void RemapScene::activate() {
    context.audio.play(Sound::Confirm);
    outcome_ = focus_ == reset_row ? context.text("remap.was_reset") : "";
    if (focus_ == reset_row)
        change_setting(preferences_, &Settings::bindings, {});
    else
        seconds_to_press_ = capture_seconds;
}

void RemapScene::capture(const Input& input) {
    seconds_to_press_ = 0;
    if (input.key == Key::Escape || (!input.key && !input.button)) {
        context.audio.play(Sound::Back);
        outcome_ = context.text("remap.cancelled");
        return;
    }
    const Bindings& bindings = context.input.bindings();
    Remapping remapping = bindings.remapping;
    const Control& focused = all_controls[focus_];
    const BindResult result =
        input.key ? remapping.bind(focused, *input.key)
                  : remapping.bind(focused, bindings.swapped(*input.button, controls_for(focus_)));
    change_setting(preferences_, &Settings::bindings, remapping.names());
    context.audio.play(result.accepted ? Sound::Confirm : Sound::Deny);
    std::string moved;
    for (const Control& control : result.moved)
        moved += (moved.empty() ? "" : context.text("unit.comma")) +
                 context.text.in("remap.control", control.name);
    outcome_ = context.text(result.accepted ? "remap.done" : "remap.reserved");
    if (!moved.empty()) outcome_ = context.text("remap.exchanged", {{"names", moved}});
}

void RemapScene::draw(Canvas& canvas) const {
    const Bindings& bindings = context.input.bindings();
    draw_heading(canvas, context.text("settings.controls"));
    draw_icon(canvas, "keyboard", {key_column, 78}, 36, theme::muted);
    draw_icon(canvas, "pad", {pad_column, 78}, 36, theme::muted);
    for (int row = 0; row <= reset_row; ++row) canvas.panel(remap_row(real(row)), {.radius = 10});
    canvas.panel(remap_row(focus_shown_.value()),
                 lit_panel(seconds_to_press_ > 0 ? theme::gold : theme::player));
    for (int row = 0; row < reset_row; ++row) {
        const float y = remap_row(real(row)).centre().y;
        canvas.text(context.text.in("remap.control", all_controls[row].name), {theme::margin + 20, y},
                    plain(row == focus_ ? theme::ink : theme::muted));
        draw_prompt(canvas, context.input.prompt_of(bindings.remapping.keys()[row].source), {key_column, y});
        draw_prompt(canvas,
                    context.input.prompt_of(
                        bindings.swapped(bindings.remapping.buttons()[row].source, controls_for(row)),
                        context.input.in_use()),
                    {pad_column, y});
    }
    draw_with_icon(canvas, "rematch", context.text("remap.reset"),
                   {theme::margin + 20, remap_row(reset_row).centre().y},
                   heavy(theme::body, focus_ == reset_row ? theme::ink : theme::muted));
    draw_side(canvas);
}

void RemapScene::draw_side(Canvas& canvas) const {
    constexpr Rect card{816, 102, 416, 558};
    const bool waiting = seconds_to_press_ > 0;
    std::string words = outcome_.empty() ? context.text("remap.about") : outcome_;
    if (waiting)
        words = context.text("remap.press",
                             {{"name", context.text.in("remap.control", all_controls[focus_].name)}});
    const Vec2 emblem{card.centre().x, card.y + 150};
    canvas.panel(card, waiting ? lit_panel(theme::gold) : PanelStyle{});
    draw_ring(canvas, emblem, 110, std::array{Slice{1, theme::gold}}, seconds_to_press_ / capture_seconds);
    draw_icon(canvas, context.input.pad_in_use() ? "pad" : "keyboard", emblem, 110,
              waiting ? theme::gold : theme::player);
    draw_paragraph(canvas, words, {card.x + 24, card.y + 284, card.w - 48, 256},
                   plain(theme::ink, Align::Centre));
}

}  // namespace sg
