#include "scenes/widgets/keypad.hpp"

#include <cctype>

#include "text/letters.hpp"

namespace sg {
namespace {

constexpr Vec2 key_pitch{76, 58};
constexpr float key_gap = 8;
constexpr float field_height = 68;

// True for the characters that our fonts are sure to have: ASCII, Latin-1 and Chinese.
bool is_drawable(std::string_view letter) {
    return (letter >= " " && letter <= "~") || (letter >= "\u00C0" && letter <= "\u00FF") ||
           (letter >= "\u4E00" && letter <= "\u9FA5");
}

// Returns the text's width in columns. A Chinese character counts as two.
std::size_t columns_of(std::string_view text) {
    std::size_t columns = 0;
    for (const std::string_view letter : letters_of(text)) columns += letter.size() > 2 ? 2 : 1;
    return columns;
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
            {Action::Back, "hint.back"}};
}

bool Keypad::handle(const Input& input) {
    move_focus(input);
    if (input.action == Action::Type) {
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

void Keypad::type(std::string_view typed) {
    if (std::exchange(replace_on_typing_, false)) text_.clear();
    const std::string plain_text = to_half_width(typed);
    for (const std::string_view each : letters_of(plain_text)) {
        const std::string letter =
            each.size() == 1
                ? std::string(1, static_cast<char>(std::toupper(static_cast<unsigned char>(each[0]))))
                : std::string(each);
        const bool known = layout_.letters.find(letter) != std::string_view::npos ||
                           (layout_.any_letter && is_drawable(letter));
        const bool taken = known && columns_of(text_ + letter) <= layout_.longest;
        if (taken) text_ += letter;
        context_.audio.play(taken ? Sound::Tick : Sound::Deny);
    }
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

void Keypad::draw(Canvas& canvas) const {
    const Rect field = Rect::around(layout_.top + Vec2{0, field_height / 2},
                                    key_pitch.x * real(layout_.columns) - key_gap, field_height);
    TextStyle style = heavy(theme::heading, theme::ink, Align::Centre);
    if (canvas.text_width(text_, style) > field.w - 32) style.size = theme::small;
    canvas.panel(field, {theme::ground, theme::gold});
    canvas.text(text_, field.centre(), style);
    const float caret = field.centre().x + canvas.text_width(text_, style) / 2 + 4;
    canvas.fill({caret, field.y + 14, 3, field.h - 28},
                theme::gold.faded(0.6F + 0.4F * std::sin(seconds_ * 5)));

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
