// The number on the safe's readout: typed on a keyboard, or dialled with a pad or a mouse.
#pragma once

#include <string>

#include "engine/acceleration.hpp"
#include "scenes/screen.hpp"

namespace sg {

class GuessEntry {
public:
    explicit GuessEntry(const Context& context) : context_(context) {}

    void reset();
    // Returns whether the input was for it.
    bool handle(const Input& input, Range open);
    void set(int number);
    // After a guess, taken or refused: the next digit starts a new number.
    void spend() { replace_ = true; }
    void step() { degrees_.step_toward(real(number_) * degrees_a_number); }

    const std::string& text() const { return text_; }
    bool spent() const { return replace_; }
    // The last number that the text was, or 0.
    int number() const { return number_; }
    float dial_degrees() const { return degrees_.value(); }

private:
    static constexpr float degrees_a_number = 12;

    void type(std::string_view typed);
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
