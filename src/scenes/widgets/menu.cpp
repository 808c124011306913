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

Rect meter_area(Rect value) {
    return {value.x + 44, value.centre().y - 6, value.w - 160, 12};
}

TextStyle menu_label_style(const MenuItem& item, Color color, float room) {
    TextStyle style = item.icon.empty() ? plain(color) : heavy(theme::body + 4, color);
    style.room = room;
    return style;
}

float menu_label_width(const MenuItem& item, Rect row) {
    return item.icon.empty() ? value_area(row).x - row.x - theme::padding : row.w - 76;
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
    if (input.dragged) {
        if (input.action == Action::Point && slider()) slide_to(input.pointer.x);
    } else if (const int by = input.along(Action::Up, Action::Down); by != 0) {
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
    // Every row grows alike, so that large text does not look ragged.
    const float room = grown_to_fit(canvas, {}, [&](const TextStyle& grown) {
                           return std::ranges::all_of(items_, [&](const MenuItem& item) {
                               return label_fits(canvas, item, grown.room);
                           });
                       }).room;
    for (int index = 0; index < count; ++index) draw_item(canvas, index, room);
}

void Menu::reset(Rect first_row, std::vector<MenuItem> items) {
    first_row_ = first_row;
    items_ = std::move(items);
    focus_ = 0;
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

std::optional<Rect> Menu::slider() const {
    if (items_.empty() || !focused().level) return std::nullopt;
    return value_area(row(real(focus_)));
}

// An item can only be stepped, so it is stepped for as long as that brings it nearer.
void Menu::slide_to(float x) {
    const MenuItem item = focused();
    const Rect meter = meter_area(*slider());
    const float wanted = (x - meter.x) / meter.w;
    const float start = item.level();
    const int by = wanted > start ? 1 : -1;
    for (float level = start;; level = item.level()) {
        item.adjust(by);
        if (std::abs(item.level() - wanted) < std::abs(level - wanted)) continue;
        if (item.level() != level) item.adjust(-by);
        break;
    }
    if (item.level() != start) context_.audio.play(Sound::Move);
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

std::string Menu::label_of(const MenuItem& item) const {
    return !item.icon.empty() && item.value ? item.value() : context_.text(item.label_id);
}

bool Menu::label_fits(Canvas& canvas, const MenuItem& item, float room) const {
    const TextStyle style = menu_label_style(item, theme::ink, room);
    return canvas.size_of(style) <= first_row_.h &&
           canvas.text_width(label_of(item), style) <= menu_label_width(item, first_row_);
}

void Menu::draw_item(Canvas& canvas, int index, float room) const {
    const MenuItem& item = items_[index];
    const Rect area = row(real(index));
    const float middle = area.centre().y;
    const bool focused = index == focus_;
    const Color accent = focused ? theme::player : theme::muted;
    const Color words = focused ? theme::ink : theme::muted;
    const TextStyle style = menu_label_style(item, words, room);
    if (!item.icon.empty()) {
        draw_icon(canvas, item.icon, {area.x + 36, middle}, 28, accent);
        draw_fitted(canvas, label_of(item), {area.x + 68, middle}, menu_label_width(item, area), style);
        return;
    }
    canvas.text(label_of(item), {area.x + theme::padding, middle}, style);
    const Rect value = value_area(area);
    if (item.adjust) draw_icon(canvas, "left", {value.x + 16, middle}, 22, accent);
    draw_icon(canvas, item.adjust ? "right" : "pen", {value.right() - 16, middle}, 22, accent);
    if (item.level) {
        draw_meter(canvas, meter_area(value), item.level(), accent);
        draw_fitted(canvas, item.value(), {value.right() - 36, middle}, 76,
                    roomy(plain(words, Align::Right)));
    } else {
        TextStyle centred = style;
        centred.align = Align::Centre;
        draw_fitted(canvas, item.value(), value.centre(), value.w - 64, centred);
    }
}

}  // namespace sg
