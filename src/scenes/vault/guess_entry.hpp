// The number on the safe's readout: typed on a keyboard, or dialled with a pad or a mouse.
#pragma once

#include <string>

#include "engine/input/acceleration.hpp"
#include "scenes/vault/range_bar.hpp"
#include "scenes/vault/vault_art.hpp"

namespace sg {

class GuessEntry {
public:
    explicit GuessEntry(const Context& context) : context_(context) {}

    void reset();
    // Returns the prompts for dialling within this range, and for pausing.
    std::vector<Hint> hints(Range range) const;
    // Edits the number. Returns true if it used the input.
    bool handle(const Input& input, Range open);
    void set(int number);
    // The result of the `handle` overload below, which also takes clicks on the range bar and the safe's
    // dial.
    enum class Use : std::uint8_t { Ignored, Edited, Submitted };
    Use handle(const Input& input, Range open, const RangeBar& bar);
    // Returns the safe's appearance with this entry on its display. The text is in `color` until it is
    // submitted.
    SafeLook look(Color color) const;
    // Makes the next digit start a new number. Call after each guess, accepted or refused.
    void mark_submitted() { replace_ = true; }
    void step() { degrees_.step_toward(real(number_) * degrees_a_number); }

    const std::string& text() const { return text_; }
    bool submitted() const { return replace_; }
    // Returns the text as a number, or 0.
    int number() const { return number_; }

private:
    static constexpr float degrees_a_number = 12;

    // True if Confirm should start the dial instead of submitting: the entry is empty, and a pad cannot type
    // digits.
    bool needs_start_value() const { return text_.empty() && context_.input.pad_in_use(); }
    void type(std::string_view typed);
    void paste(std::string_view pasted);
    void erase();
    void turn(int by, Range open);
    void follow_text();

    const Context& context_;
    std::string text_;
    int number_ = 0;
    bool replace_ = false;
    bool dialled_ = false;
    Acceleration acceleration_;
    Glide degrees_{0, 12};
};

}  // namespace sg
