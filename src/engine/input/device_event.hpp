// Raw events from keyboards, pads, mice and touch screens, before they are mapped to actions.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>

#include "engine/geometry.hpp"

namespace sg {

// A physical key by its USB usage id, whatever the layout prints on it. Only bound keys have names.
// clang-format off
enum class Key : std::uint16_t {  // NOLINT(performance-enum-size,readability-enum-initial-value): usage ids pass 255
    A = 4, B, C, D, E, F, I = 12, J, K, L, M, O = 18, P, Q, R, S, U = 24, V, W, X, Z = 29,
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
    Semicolon = 51, Comma = 54, Period, Slash,
    Enter = 40, Escape = 41, Backspace = 42, Tab = 43, Space = 44, F1 = 58, F2 = 59, F3 = 60, F4 = 61, F11 = 68,
    CapsLock = 57, Insert = 73, PageUp = 75, PageDown = 78, Right = 79, Left = 80, Down = 81, Up = 82,
    NumEnter = 88, Num1 = 89, Num2 = 90, Num3 = 91, Num4 = 92, Num6 = 94, Num8 = 96, Num0 = 98,
    LeftCtrl = 224, LeftShift, LeftAlt, LeftSuper, RightCtrl, RightShift, RightAlt, RightSuper,
};

// Pad buttons, named by position and not by label. The stick's four directions and the triggers count as
// buttons.
enum class Button : std::uint8_t {
    South, East, West, North, Select, Start, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger,
    Up, Down, Left, Right, StickUp, StickDown, StickLeft, StickRight,
};
// clang-format on

constexpr bool types_a_character(Key key) {
    return key <= Key::Digit0 || (key >= Key::Space && key <= Key::Slash);
}

constexpr bool is_modifier(Key key) {
    return key >= Key::LeftCtrl && key <= Key::RightSuper;
}
// Returns a modifier's bit in `KeyChanged::modifiers`.
constexpr unsigned bit_of(Key modifier) {
    return 1U << (static_cast<unsigned>(modifier) - static_cast<unsigned>(Key::LeftCtrl));
}

enum class Axis : std::uint8_t { StickX, StickY, LeftTrigger, RightTrigger };
enum class PadFamily : std::uint8_t { Xbox, PlayStation, Nintendo };

struct KeyChanged {
    Key key{};
    bool down = true;
    unsigned modifiers = 0;  // those that are held
    char letter = 0;         // the lower-case ASCII character that the layout puts on the key, if any
};
// The system's own repeat of a held key. It is never an action.
struct KeyRepeated {
    Key key{};
};
struct TextTyped {
    std::string text;
};
// An input method's unfinished text. Empty when there is none.
struct TextComposed {
    std::string text;
};
struct ButtonChanged {
    int pad = 0;
    Button button{};
    bool down = true;
};
struct AxisMoved {
    int pad = 0;
    Axis axis{};
    float value = 0;  // -1 to 1
};
struct PadPlugged {
    int pad = 0;
    PadFamily family = PadFamily::Xbox;
    bool by_label = false;  // the button printed A reports as South wherever it is, and so on for B, X and Y
};
struct PadUnplugged {
    int pad = 0;
};
// From a pad or an arcade stick that has no mapping yet, so its controls have only numbers.
struct UnmappedPadEvent {
    enum class Kind : std::uint8_t { Plugged, Pressed, Unplugged };
    Kind kind = Kind::Plugged;
    int pad = 0;
    std::string text;  // the pad's name, or the control pressed, such as "b3", "h0.1" or "-a1"
};
// The control of an unmapped pad that serves as each button.
using PadMapping = std::map<Button, std::string>;
struct PointerChanged {
    enum class Kind : std::uint8_t { Moved, Pressed, Released };
    Kind kind = Kind::Moved;
    Vec2 at;  // in stage units
};
struct FingerChanged {
    PointerChanged::Kind kind = PointerChanged::Kind::Moved;
    std::int64_t id = 0;
    Vec2 at;  // in pixels
};
struct WheelTurned {
    int notches = 0;  // positive is away from the player
};
struct FocusLost {};
struct FocusGained {};

using DeviceEvent = std::variant<KeyChanged, KeyRepeated, TextTyped, TextComposed, ButtonChanged, AxisMoved,
                                 PadPlugged, PadUnplugged, UnmappedPadEvent, PointerChanged, FingerChanged,
                                 WheelTurned, FocusLost, FocusGained>;

}  // namespace sg
