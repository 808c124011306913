#include "scenes/widgets/keypad.hpp"

#include "core/control_letters.hpp"
#include "text/letters.hpp"

namespace sg {
namespace {

constexpr Vec2 key_pitch{76, 58};
constexpr float key_gap = 8;
constexpr float field_height = 68;

std::string as_capitals(std::string_view typed) {
    std::string text = to_half_width(typed);
    for (char& byte : text)
        if (byte >= 'a' && byte <= 'z') byte = static_cast<char>(byte - 'a' + 'A');
    return text;
}

}  // namespace

Keypad::Keypad(const Context& context, Layout layout, std::string text)
    : context_(context),
      layout_(layout),
      text_(std::move(text)),
      focus_(text_.empty() ? 0 : done_key()),
      replace_on_typing_(columns_of(text_) == layout.longest) {}

std::vector<Hint> Keypad::hints() const {
    return {{Action::Confirm, focus_ == done_key() ? "keypad.done" : "hint.select"},
            {Action::Pause, "keypad.done"},
            {Action::Erase, "keypad.erase"},
            {Action::Paste, "hint.paste"},
            {Action::Back, "hint.back"}};
}

bool Keypad::handle(const Input& input) {
    move_focus(input);
    if (input.pasted) {
        paste(input.text);
    } else if (input.action == Action::Type) {
        type(input.text);
        focus_ = done_key();  // so that Enter submits
    }
    if (input.action == Action::Erase) return press(erase_key());
    if (input.action == Action::Pause) return true;
    const bool clicked = input.action == Action::Click && key_area(focus_).contains(input.pointer);
    return (clicked || input.action == Action::Confirm) && press(focus_);
}

void Keypad::move_focus(const Input& input) {
    const int before = focus_;
    const int keys = done_key() + 1;
    focus_ = (focus_ + input.along(Action::Left, Action::Right) + keys) % keys;
    const int down = input.along(Action::Up, Action::Down);
    Vec2 aim = key_area(focus_).centre() + Vec2{1, key_pitch.y * real(down)};
    const float top = key_area(0).centre().y;
    const float bottom = key_area(done_key()).centre().y;
    if (aim.y < top - 1) aim = key_area(done_key()).centre();
    if (aim.y > bottom + 1) aim.y = top;
    // The last row of letters may be short.
    const Rect last = key_area(erase_key() - 1);
    if (std::abs(aim.y - last.centre().y) < 1) aim.x = std::min(aim.x, last.centre().x);
    for (int key = 0; key < keys; ++key)
        if (key_area(key).grown(key_gap / 2).contains(down != 0 ? aim : input.pointer)) focus_ = key;
    if (focus_ != before) context_.audio.play(Sound::Move);
}

bool Keypad::press(int key) {
    if (key == done_key()) return true;
    if (key != erase_key()) {
        type(layout_.letters.substr(key, 1));
    } else if (!text_.empty()) {
        replace_on_typing_ = false;
        text_.resize(text_.size() - letters_of(text_).back().size());
        context_.audio.play(Sound::Tick);
    }
    return false;
}

bool Keypad::accepts(std::string_view letter, std::string_view before) const {
    return layout_.letters.find(letter) != std::string_view::npos ||
           (layout_.any_letter && !has_control_letter(code_points_of(std::string(before).append(letter))));
}

void Keypad::type(std::string_view typed) {
    if (std::exchange(replace_on_typing_, false)) text_.clear();
    const std::string capitals = as_capitals(typed);
    for (std::string_view letter : letters_of(capitals)) {
        // For the dot of an address, many number pads type a comma, and a Chinese input method its full stop.
        if ((letter == "," || letter == "。") && !accepts(letter, text_)) letter = ".";
        const bool taken =
            accepts(letter, text_) && columns_of(text_) + columns_of(letter) <= layout_.longest;
        if (taken) text_ += letter;
        context_.audio.play(taken ? Sound::Tick : Sound::Deny);
    }
}

std::optional<std::string> Keypad::fault_in(std::string_view pasted) const {
    const std::string capitals = as_capitals(pasted);
    std::string before;
    for (const std::string_view letter : letters_of(capitals)) {
        if (!accepts(letter, before)) return "keypad.paste_unfit";
        before += letter;
    }
    if (columns_of(capitals) > layout_.longest) return "keypad.paste_long";
    return std::nullopt;
}

// Takes all of the text or none, because part of a seed or an address would be another one.
void Keypad::paste(std::string_view pasted) {
    const bool fits = !fault_in(pasted);
    context_.audio.play(fits ? Sound::Tick : Sound::Deny);
    if (!fits) return;
    text_ = as_capitals(pasted);
    replace_on_typing_ = false;
    focus_ = done_key();
}

Rect Keypad::field() const {
    return Rect::around(layout_.top + Vec2{0, field_height / 2},
                        key_pitch.x * real(layout_.columns) - key_gap, field_height);
}

Rect Keypad::key_area(int key) const {
    const float width = key_pitch.x * real(layout_.columns);
    const Vec2 corner = layout_.top + Vec2{(key_gap - width) / 2, field_height + theme::gap};
    const bool letter = key < erase_key();
    const int row = letter ? key / layout_.columns : (erase_key() + layout_.columns - 1) / layout_.columns;
    const float pitch = letter ? key_pitch.x : width / 2;
    const int column = letter ? key % layout_.columns : key - erase_key();
    return {corner.x + pitch * real(column), corner.y + key_pitch.y * real(row), pitch - key_gap,
            key_pitch.y - key_gap};
}

void Keypad::draw_field(Canvas& canvas) const {
    const Rect box = field();
    const float room = box.w - 32;
    const std::string& composition = context_.input.composition();
    const std::string typed = replace_on_typing_ && !composition.empty() ? "" : text_;
    TextStyle style = heavy(theme::heading, theme::ink);
    const auto width_of = [&](std::string_view text) {
        return text.empty() ? 0 : canvas.text_width(text, style);
    };
    if (width_of(typed + composition) > room) style.size = theme::small;
    const std::string unfinished = cut_short(composition, room - width_of(typed), width_of);
    const float left = box.centre().x - (width_of(typed) + width_of(unfinished)) / 2;
    const float joint = left + width_of(typed);
    canvas.panel(box, {theme::ground, theme::gold});
    canvas.text(typed, {left, box.centre().y}, style);
    if (!unfinished.empty()) {
        style.color = theme::gold;
        canvas.text(unfinished, {joint, box.centre().y}, style);
        canvas.fill({joint, box.bottom() - 11, width_of(unfinished), 3}, theme::gold);
    }
    canvas.fill({joint + width_of(unfinished) + 4, box.y + 14, 3, box.h - 28},
                theme::gold.faded(0.6F + 0.4F * std::sin(seconds_ * 5)));
}

void Keypad::draw(Canvas& canvas) const {
    draw_field(canvas);
    for (int key = 0; key <= done_key(); ++key) {
        const Rect area = key_area(key);
        const TextStyle label = heavy(theme::body, key == focus_ ? theme::ink : theme::muted, Align::Centre);
        canvas.panel(area, key == focus_ ? focus_panel : PanelStyle{});
        if (key == done_key())
            draw_with_icon(canvas, "win", context_.text("keypad.done"), area.centre(), label);
        else if (key == erase_key())
            draw_with_icon(canvas, "erase", context_.text("keypad.erase"), area.centre(), label);
        else if (layout_.letters[key] == ' ')
            canvas.fill(Rect::around(area.centre() + Vec2{0, 8}, 28, 3), label.color);
        else
            canvas.text(layout_.letters.substr(key, 1), area.centre(), label);
    }
}

}  // namespace sg
