#include "scenes/vault/guess_entry.hpp"

#include <algorithm>
#include <charconv>

#include "text/letters.hpp"

namespace sg {
namespace {

constexpr std::size_t longest_entry = 8;

}  // namespace

void GuessEntry::reset() {
    text_.clear();
    number_ = 0;
    replace_ = dialled_ = false;
}

std::vector<Hint> GuessEntry::hints(Range range) const {
    std::vector<Hint> hints{{Action::Confirm, needs_start_value() ? "hint.middle" : "hint.try"},
                            {Action::Right, "hint.ones"},
                            {Action::Up, "hint.tens"}};
    if (range.size() > 100) hints.push_back({Action::PageUp, "hint.hundreds"});
    hints.push_back({Action::Pause, "hint.pause"});
    return hints;
}

bool GuessEntry::handle(const Input& input, Range open) {
    const int ones = input.along(Action::Left, Action::Right);
    const int stepped = input.along(Action::ScrollDown, Action::ScrollUp) +
                        10 * input.along(Action::Down, Action::Up) +
                        100 * input.along(Action::PageDown, Action::PageUp);
    if (ones != 0)
        turn(ones * acceleration_.stride(input), open);
    else if (stepped != 0)
        turn(stepped, open);
    else if (input.action == Action::Type)
        input.pasted ? paste(input.text) : type(input.text);
    else if (input.action == Action::Erase)
        erase();
    else if (input.action == Action::Confirm && needs_start_value())
        set(open.midpoint());
    else
        return false;
    return true;
}

GuessEntry::Use GuessEntry::handle(const Input& input, Range open, const RangeBar& bar) {
    const bool clicked = input.action == Action::Click;
    if (handle(input, open)) return Use::Edited;
    if (input.action == Action::Confirm || (clicked && safe_dial.contains(input.pointer)))
        return Use::Submitted;
    const std::optional<int> number = clicked ? bar.number_at(input.pointer) : std::nullopt;
    if (number) set(*number);
    return number ? Use::Edited : Use::Ignored;
}

SafeLook GuessEntry::look(Color color) const {
    if (const std::string& unfinished = context_.input.composition(); !unfinished.empty()) {
        const auto length = [](std::string_view text) { return real(letters_of(text).size()); };
        return {cut_short((replace_ || dialled_ ? "" : text_) + unfinished, real(longest_entry), length),
                theme::gold, degrees_.value()};
    }
    return {text_.empty() ? "---" : text_, submitted() || text_.empty() ? theme::muted : color,
            degrees_.value()};
}

void GuessEntry::set(int number) {
    if (number != number_) context_.audio.play(Sound::Dial);
    number_ = number;
    text_ = std::to_string(number);
    replace_ = false;
    dialled_ = true;
}

// Adds typed text to the entry. Keeps invalid characters too, so that the refusal can say what is wrong.
void GuessEntry::type(std::string_view typed) {
    const std::string plain_text = to_half_width(typed);
    for (const std::string_view letter : letters_of(plain_text)) {
        if (replace_ || dialled_) text_.clear();
        replace_ = dialled_ = false;
        // Drop leading spaces and zeros, so that they do not use up the entry's limited length.
        if (text_ == " " || (text_ == "0" && letter >= "0" && letter <= "9")) text_.clear();
        if (text_.size() < longest_entry) text_ += letter.size() == 1 ? letter : "?";
    }
    follow_text();
}

void GuessEntry::paste(std::string_view pasted) {
    replace_ = true;
    type(pasted);
}

void GuessEntry::erase() {
    if (std::exchange(replace_, false)) text_.clear();
    if (!text_.empty()) text_.pop_back();
    dialled_ = false;
    follow_text();
}

void GuessEntry::turn(int by, Range open) {
    const int edge = by > 0 ? open.low - 1 : open.high + 1;
    set(std::clamp((number_ == 0 ? edge : number_) + by, open.low, open.high));
}

void GuessEntry::follow_text() {
    context_.audio.play(Sound::Dial);
    int number = 0;
    std::from_chars(text_.data(), text_.data() + text_.size(), number);
    number_ = std::clamp(number, 0, VaultOptions::highs.high);
}

}  // namespace sg
