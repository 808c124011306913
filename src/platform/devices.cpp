#include "platform/devices.hpp"

#include <array>
#include <utility>

namespace sg {
namespace {

// Frees a string that SDL has allocated, and returns a copy.
std::string taken_text(char* text) {
    const Owned<char, SDL_free> owned(text);
    return owned ? owned.get() : "";
}

// Keys that type are known by position. These others are known by the job that the system gives them, because
// people swap them, as with Caps Lock and Esc.
Key key_from(const SDL_Keysym& key) {
    constexpr auto by_job = std::to_array<std::pair<SDL_Keycode, Key>>({{SDLK_ESCAPE, Key::Escape},
                                                                        {SDLK_CAPSLOCK, Key::CapsLock},
                                                                        {SDLK_BACKSPACE, Key::Backspace},
                                                                        {SDLK_RETURN, Key::Enter},
                                                                        {SDLK_TAB, Key::Tab},
                                                                        {SDLK_LCTRL, Key::LeftCtrl},
                                                                        {SDLK_RCTRL, Key::RightCtrl},
                                                                        {SDLK_LALT, Key::LeftAlt},
                                                                        {SDLK_RALT, Key::RightAlt},
                                                                        {SDLK_LGUI, Key::LeftSuper},
                                                                        {SDLK_RGUI, Key::RightSuper}});
    for (const auto& [code, job] : by_job)
        if (code == key.sym) return job;
    return static_cast<Key>(key.scancode);
}

KeyChanged key_change(const SDL_Keysym& key, bool down) {
    constexpr auto modifiers = std::to_array<std::pair<unsigned, Key>>({{KMOD_LCTRL, Key::LeftCtrl},
                                                                        {KMOD_LSHIFT, Key::LeftShift},
                                                                        {KMOD_LALT, Key::LeftAlt},
                                                                        {KMOD_LGUI, Key::LeftSuper},
                                                                        {KMOD_RCTRL, Key::RightCtrl},
                                                                        {KMOD_RSHIFT, Key::RightShift},
                                                                        {KMOD_RALT, Key::RightAlt},
                                                                        {KMOD_RGUI, Key::RightSuper}});
    KeyChanged change{key_from(key), down};
    for (const auto& [flag, modifier] : modifiers)
        if ((key.mod & flag) != 0) change.modifiers |= bit_of(modifier);
    if (key.sym > ' ' && key.sym <= '~') change.letter = static_cast<char>(key.sym);
    return change;
}

std::optional<Button> button_from(Uint8 button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_A: return Button::South;
        case SDL_CONTROLLER_BUTTON_B: return Button::East;
        case SDL_CONTROLLER_BUTTON_X: return Button::West;
        case SDL_CONTROLLER_BUTTON_Y: return Button::North;
        case SDL_CONTROLLER_BUTTON_BACK: return Button::Select;
        case SDL_CONTROLLER_BUTTON_START: return Button::Start;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Button::LeftShoulder;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Button::RightShoulder;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return Button::Up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Button::Down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Button::Left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Button::Right;
        default: return std::nullopt;
    }
}

std::optional<Axis> axis_from(Uint8 axis) {
    switch (axis) {
        case SDL_CONTROLLER_AXIS_LEFTX: return Axis::StickX;
        case SDL_CONTROLLER_AXIS_LEFTY: return Axis::StickY;
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return Axis::LeftTrigger;
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return Axis::RightTrigger;
        default: return std::nullopt;
    }
}

// True for a mouse event that SDL also reports as a finger's.
bool doubles_a_finger(Uint32 mouse) {
    return mouse == SDL_TOUCH_MOUSEID ||
           SDL_GetHintBoolean(SDL_HINT_MOUSE_TOUCH_EVENTS, SDL_FALSE) == SDL_TRUE;
}

PadFamily family_of(SDL_GameController* pad) {
    switch (SDL_GameControllerGetType(pad)) {
        case SDL_CONTROLLER_TYPE_PS3:
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5: return PadFamily::PlayStation;
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadFamily::Nintendo;
        default: break;
    }
    // Other makers' pads with Nintendo's labels, such as 8BitDo's, have a mapping that depends on this hint.
    // So does the GameCube's, whose labels are nearer to an Xbox pad's.
    const std::string mapping = taken_text(SDL_GameControllerMapping(pad));
    const bool labelled = mapping.find(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS) != std::string::npos;
    return labelled && mapping.find("GameCube") == std::string::npos ? PadFamily::Nintendo : PadFamily::Xbox;
}

}  // namespace

Subsystem Devices::start_pads() {
    // Identify buttons by position and not by label, so that each throw is in the same place on every pad.
    // SDL reads this hint as it starts and loads its mappings. The player's environment overrules it.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return Subsystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<DeviceEvent> Devices::translate(const SDL_Event& event) {
    using Kind = PointerChanged::Kind;
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat != 0) return KeyRepeated{key_from(event.key.keysym)};
            return key_change(event.key.keysym, event.type == SDL_KEYDOWN);
        case SDL_TEXTINPUT: return TextTyped{event.text.text};
        case SDL_TEXTEDITING: return TextComposed{event.edit.text};
        case SDL_TEXTEDITING_EXT: return TextComposed{taken_text(event.editExt.text)};
        case SDL_MOUSEMOTION:
            // Ignore motion of zero, which SDL sends when the window opens under the mouse. It must not move
            // the focus.
            if (event.motion.xrel == 0 && event.motion.yrel == 0) break;
            if (doubles_a_finger(event.motion.which)) break;
            return pointer(Kind::Moved, event.motion.x, event.motion.y);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button != SDL_BUTTON_LEFT || doubles_a_finger(event.button.which)) break;
            return pointer(event.type == SDL_MOUSEBUTTONUP ? Kind::Released : Kind::Pressed, event.button.x,
                           event.button.y);
        case SDL_FINGERDOWN: return finger(Kind::Pressed, event.tfinger);
        case SDL_FINGERMOTION: return finger(Kind::Moved, event.tfinger);
        case SDL_FINGERUP: return finger(Kind::Released, event.tfinger);
        case SDL_MOUSEWHEEL: return WheelTurned{event.wheel.y};
        case SDL_JOYDEVICEADDED:
            // SDL reports a pad as a joystick if only the player's own mappings describe it.
            return SDL_IsGameController(event.jdevice.which) == SDL_TRUE
                       ? open_pad(event.jdevice.which)
                       : unmapped_.open(event.jdevice.which);
        case SDL_CONTROLLERDEVICEADDED: return open_pad(event.cdevice.which);
        case SDL_CONTROLLERDEVICEREMOVED:
            if (pads_.erase(event.cdevice.which) == 0) break;
            return PadUnplugged{event.cdevice.which};
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const std::optional<Button> button = button_from(event.cbutton.button))
                return ButtonChanged{event.cbutton.which, *button, event.type == SDL_CONTROLLERBUTTONDOWN};
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (const std::optional<Axis> axis = axis_from(event.caxis.axis))
                return AxisMoved{event.caxis.which, *axis, real(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX};
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) return FocusLost{};
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) return FocusGained{};
            break;
        default: return unmapped_.translate(event);
    }
    return std::nullopt;
}

std::string Devices::paste() {
    return taken_text(SDL_GetClipboardText());
}

void Devices::rumble(float strength, float seconds) {
    const auto pad = rumbling_pad_ ? pads_.find(*rumbling_pad_) : pads_.end();
    if (pad == pads_.end()) return;
    const auto level = static_cast<Uint16>(strength * SDL_MAX_UINT16);
    SDL_GameControllerRumble(pad->second.get(), level, level, static_cast<Uint32>(seconds * 1000));
}

std::optional<DeviceEvent> Devices::open_pad(int index) {
    if (pads_.contains(SDL_JoystickGetDeviceInstanceID(index))) return std::nullopt;
    SDL_GameController* pad = SDL_GameControllerOpen(index);
    if (pad == nullptr) return std::nullopt;
    const int id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad));
    pads_[id].reset(pad);
    return PadPlugged{id, family_of(pad),
                      SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_FALSE) == SDL_TRUE};
}

DeviceEvent Devices::pointer(PointerChanged::Kind kind, int x, int y) const {
    return PointerChanged{kind, window_.pointer_on_stage(x, y)};
}

std::optional<DeviceEvent> Devices::finger(PointerChanged::Kind kind,
                                           const SDL_TouchFingerEvent& event) const {
    // A trackpad reports fingers too, but they are not on the picture.
    if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
    const Viewport view = window_.viewport();
    return FingerChanged{kind, event.fingerId, {event.x * real(view.width), event.y * real(view.height)}};
}

std::string key_label(Key key) {
    return key_label(key, SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)));
}

std::string key_label(Key key, SDL_Keycode printed) {
    switch (key) {
        case Key::Enter: return "Enter";
        case Key::Escape: return "Esc";
        case Key::PageUp: return "PgUp";
        case Key::PageDown: return "PgDn";
        default: break;
    }
    // Label the top row with digits, even on layouts such as AZERTY where digits need Shift.
    const bool digit = key >= Key::Digit1 && key <= Key::Digit0;
    // Our fonts cover Latin and Russian letters. Keyboards for other scripts also have Latin labels.
    const bool drawable = (printed > ' ' && printed < 0x100) || (printed >= 0x410 && printed < 0x450);
    return drawable && !digit ? SDL_GetKeyName(printed) : SDL_GetScancodeName(static_cast<SDL_Scancode>(key));
}

}  // namespace sg
