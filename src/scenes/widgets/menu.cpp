#include "scenes/widgets/menu.hpp"

#include <algorithm>

#include "scenes/widgets/charts.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

constexpr float menu_row_gap = 8;

// Returns the part of a row that shows a setting's value, between two arrows.
Rect value_area(Rect row) {
    return {row.right() - 350, row.y, 340, row.h};
}

}  // namespace

Menu::Menu(const Context& context, Rect first_row, std::vector<MenuItem> items)
    : context_(context), first_row_(first_row), items_(std::move(items)) {}

void Menu::set_items(std::vector<MenuItem> items) {
    items_ = std::move(items);
    focus_ = std::min(focus_, static_cast<int>(items_.size()) - 1);
}

void Menu::handle(const Input& input) {
    const int count = static_cast<int>(items_.size());
    if (const int by = input.along(Action::Up, Action::Down); by != 0) {
        // Holding a direction stops at the end of the menu. A new press wraps to the other end.
        context_.focus_on(
            focus_, input.repeat ? std::clamp(focus_ + by, 0, count - 1) : (focus_ + by + count) % count);
    } else if (const int change = input.along(Action::Left, Action::Right); change != 0) {
        if (!input.repeat || items_[focus_].level)
            adjust(change * (items_[focus_].accelerates ? acceleration_.stride(input) : 1));
    } else if (const int notches = input.along(Action::ScrollDown, Action::ScrollUp); notches != 0) {
        if (items_[focus_].level) adjust(notches * (items_[focus_].accelerates ? 10 : 1));
    } else if (input.action == Action::Confirm) {
        activate();
    } else if (input.action == Action::Point || input.action == Action::Click) {
        point(input);
    }
}

void Menu::draw(Canvas& canvas) const {
    const int count = static_cast<int>(items_.size());
    for (int index = 0; index < count; ++index) canvas.panel(row(real(index)), {});
    canvas.panel(row(focus_shown_.value()), focus_panel);
    for (int index = 0; index < count; ++index) draw_item(canvas, index);
}

void Menu::fit_into(float height) {
    first_row_.h =
        std::min(first_row_.h, std::floor((height + menu_row_gap) / real(items_.size())) - menu_row_gap);
}

Rect Menu::row(float index) const {
    return first_row_.moved({0, index * (first_row_.h + menu_row_gap)});
}

void Menu::activate() {
    const MenuItem& item = items_[focus_];
    if (!item.activate) {
        if (!item.level) adjust(1);
        return;
    }
    context_.audio.play(Sound::Confirm);
    item.activate();
}

void Menu::adjust(int by) {
    if (!items_[focus_].adjust) return;
    items_[focus_].adjust(by);
    context_.audio.play(Sound::Move);
}

void Menu::point(const Input& input) {
    const int count = static_cast<int>(items_.size());
    const auto pointed = pointed_item(input.pointer, count, [this](int index) { return row(real(index)); });
    context_.focus_on(focus_, pointed.value_or(focus_));
    if (!pointed || input.action != Action::Click) return;
    const Rect value = value_area(row(real(focus_)));
    if (focused().adjust && value.contains(input.pointer))
        adjust(input.pointer.x < value.centre().x ? -1 : 1);
    else
        activate();
}

void Menu::draw_item(Canvas& canvas, int index) const {
    const MenuItem& item = items_[index];
    const Rect area = row(real(index));
    const float middle = area.centre().y;
    const bool focused = index == focus_;
    const Color accent = focused ? theme::player : theme::muted;
    const Color words = focused ? theme::ink : theme::muted;
    const std::string label = context_.text(item.label_id);
    if (!item.icon.empty()) {
        draw_icon(canvas, item.icon, {area.x + 36, middle}, 28, accent);
        draw_fitted(canvas, item.value ? item.value() : label, {area.x + 68, middle}, area.w - 76,
                    heavy(theme::body + 4, words));
        return;
    }
    canvas.text(label, {area.x + theme::padding, middle}, plain(words));
    const Rect value = value_area(area);
    if (item.adjust) draw_icon(canvas, "left", {value.x + 16, middle}, 22, accent);
    draw_icon(canvas, item.adjust ? "right" : "pen", {value.right() - 16, middle}, 22, accent);
    if (item.level) {
        draw_meter(canvas, {value.x + 44, middle - 6, value.w - 160, 12}, item.level(), accent);
        canvas.text(item.value(), {value.right() - 40, middle}, plain(words, Align::Right));
    } else {
        draw_fitted(canvas, item.value(), value.centre(), value.w - 64, plain(words, Align::Centre));
    }
}

}  // namespace sg
