#include "overlay/rows.hpp"

#include <imgui.h>

#include <algorithm>

#include "overlay/charts.hpp"
#include "overlay/parts.hpp"
#include "overlay/portrait.hpp"

namespace sg {
namespace {

constexpr float row_height = 46;
constexpr float button_inset = 6;
constexpr TextStyle button_style{theme::body, theme::ink, Align::Centre, Weight::Display};

// Where a row's label and value go.
Rect top_line(Rect row) {
    return {row.x + theme::gap, row.y, row.w - 2 * theme::gap, row_height};
}

// What is left of the width for each button to have round its label.
float room_round(Canvas& canvas, std::span<const std::string> labels, const TextStyle& style, float width) {
    for (const std::string& label : labels) width -= canvas.text_width(label, style);
    return width / real(labels.size());
}

Rect column_of(Rect area, int index, int count) {
    const float width = area.w / real(count);
    return {area.x + width * real(index), area.y, width, area.h};
}

}  // namespace

Rows::Rows(Canvas& canvas, RowFocus& focus, Acceleration& acceleration, Input input)
    : canvas_(canvas), focus_(focus), acceleration_(acceleration), input_(std::move(input)) {
    focus_.begin_frame(canvas_, input_.along(Action::Up, Action::Down));
}

bool Rows::tabs(int& chosen, std::span<const std::string> labels) {
    const int turned = input_.along(Action::PreviousTab, Action::NextTab);
    if (turned != 0) focus_.take();
    return buttons(chosen, moved(false) + turned, labels);
}

bool Rows::choice(int& chosen, std::span<const std::string> labels) {
    return buttons(chosen, moved(false), labels);
}

bool Rows::portraits(const std::string& label, const std::string& name, int& chosen,
                     std::span<const std::string> ids) {
    constexpr float tile_height = 96;
    const int count = static_cast<int>(ids.size());
    const int before = std::exchange(chosen, (chosen + moved(false) + count) % count);
    const Rect row = focus_.begin_row(row_height + tile_height + 10);
    paint_labelled(canvas_, top_line(row), label, label_style(), name, theme::machine);
    for (int index = 0; index < count; ++index) {
        const Rect tile = column_of({row.x + 10, row.y + row_height, row.w - 20, tile_height}, index, count);
        if (press_area(index, tile)) chosen = index;
        const bool lit = index == chosen;
        if (lit) canvas_.panel(tile, {theme::ground, theme::machine, 10});
        paint_portrait(canvas_, ids[index], Rect::around(tile.centre(), std::min(tile.w, tile.h) - 10),
                       lit || ImGui::IsItemHovered() ? theme::white : theme::unchosen);
    }
    focus_.end_row(canvas_);
    return note_change(chosen != before);
}

void Rows::toggle(const std::string& label, bool& on, std::span<const std::string> states) {
    const Rect row = focus_.begin_row(row_height);
    if (note_change(press_area(0, row) || moved(false) != 0 || confirmed())) on = !on;
    Rect line = top_line(row);
    const Rect slot{line.right() - 52, line.centre().y - 14, 52, 28};
    const Color knob = on ? theme::ground : theme::muted;
    paint_meter(canvas_, slot, on ? 1 : 0, theme::player);
    canvas_.panel(Rect::around(slot.centre() + Vec2{on ? 12.0F : -12.0F, 0}, 20), {knob, knob, 10});
    line.w -= slot.w + 12;
    paint_labelled(canvas_, line, label, label_style(), states[on ? 1 : 0], on ? theme::ink : theme::muted);
    focus_.end_row(canvas_);
}

bool Rows::slider(const Slider& slider, int& value) {
    constexpr int many_strides = 100;
    const int reach = std::max(1, slider.high - slider.low);
    int by = moved(true);
    if (by != 0 && reach > many_strides * slider.stride) by *= acceleration_.stride(input_);
    const int before = std::exchange(value, std::clamp(value + slider.stride * by, slider.low, slider.high));

    const Rect row = focus_.begin_row(row_height + 22);
    const Rect line = top_line(row);
    const float middle = row.bottom() - 18;
    ImGui::SetCursorScreenPos({line.x, row.bottom() - ImGui::GetFrameHeight()});
    ImGui::SetNextItemWidth(line.w);
    ImGui::SliderInt("##slider", &value, slider.low, slider.high, "", ImGuiSliderFlags_NoInput);

    const float grab = ImGui::GetStyle().GrabMinSize;
    const float along = grab / 2 + (line.w - grab) * real(value - slider.low) / real(reach);
    paint_labelled(canvas_, line, slider.label, label_style(), slider.shown, theme::ink);
    paint_meter(canvas_, {line.x, middle - 5, line.w, 10}, along / line.w, theme::player);
    canvas_.panel(Rect::around({line.x + along, middle}, 20), {theme::ink, theme::player, 10});
    focus_.end_row(canvas_);
    return note_change(value != before);
}

bool Rows::stepper(int& chosen, int count, const std::function<std::string(int)>& label_of,
                   const std::string& action) {
    constexpr float button_width = 132;
    const Rect row = focus_.begin_row(row_height);
    const float end = row.right() - (action.empty() ? 0 : button_width);
    const Rect back{row.x, row.y, row.h, row.h};
    const Rect on{end - row.h, row.y, row.h, row.h};
    int by = moved(true);
    if (press_area(0, back)) by -= 1;
    if (press_area(1, on)) by += 1;
    note_change(by != 0 && count > 1);
    chosen = (std::min(chosen, count - 1) + by + count) % count;
    canvas_.sprite("icons/left", Rect::around(back.centre(), 22), {accent()});
    canvas_.sprite("icons/right", Rect::around(on.centre(), 22), {accent()});
    paint_words(canvas_, label_of(chosen), {back.right(), row.y, on.x - back.right(), row.h}, button_style);

    bool pressed = false;
    if (!action.empty()) {
        if (focus_.here()) action_ = action;
        pressed = button(2, Rect{end, row.y, button_width, row.h}.grown(-button_inset), action, button_style,
                         true) ||
                  confirmed();
    }
    focus_.end_row(canvas_);
    return note_change(pressed);
}

int Rows::moved(bool takes_repeats) const {
    const bool listening = focus_.here() && (takes_repeats || !input_.repeat);
    return listening ? input_.along(Action::Left, Action::Right) : 0;
}

bool Rows::confirmed() const {
    return focus_.here() && input_.action == Action::Confirm && !input_.repeat;
}

bool Rows::note_change(bool change) {
    changed_ = changed_ || change;
    return change;
}

bool Rows::button(int id, Rect area, const std::string& label, TextStyle style, bool lit) const {
    const bool clicked = press_area(id, area);
    const Color unlit = ImGui::IsItemHovered() ? theme::ink : theme::muted;
    if (lit) canvas_.panel(area, {accent(), accent(), theme::radius - button_inset});
    style.color = lit ? theme::ground : unlit;
    paint_words(canvas_, label, area.grown(-4), style);
    return clicked;
}

bool Rows::buttons(int& chosen, int by, std::span<const std::string> labels) {
    const int count = static_cast<int>(labels.size());
    const int before = chosen % count;  // another mode may have had more tabs
    chosen = (before + by + count) % count;
    const Rect inside = focus_.begin_row(row_height + 4).grown(-button_inset);
    // Labels that are short of room shrink together.
    TextStyle style = button_style;
    style.cramped = room_round(canvas_, labels, style, inside.w) < theme::gap;
    const float room = room_round(canvas_, labels, style, inside.w);
    Rect area{inside.x, inside.y, 0, inside.h};
    for (int index = 0; index < count; ++index) {
        area = {area.right(), area.y, canvas_.text_width(labels[index], style) + room, area.h};
        if (button(index, area, labels[index], style, index == chosen)) chosen = index;
    }
    focus_.end_row(canvas_);
    return note_change(chosen != before);
}

}  // namespace sg
