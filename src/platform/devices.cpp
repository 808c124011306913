#include "platform/devices.hpp"

namespace sg {
namespace {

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

PadFamily family_of(SDL_GameController* pad) {
    switch (SDL_GameControllerGetType(pad)) {
        case SDL_CONTROLLER_TYPE_PS3:
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5: return PadFamily::PlayStation;
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadFamily::Nintendo;
        default: return PadFamily::Xbox;
    }
}

}  // namespace

Devices::Devices(const Window& window) : window_(window) {
    // Identify buttons by position and not by label, so that each throw is in the same place on every pad.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
}

std::optional<DeviceEvent> Devices::translate(const SDL_Event& event) {
    using Kind = PointerChanged::Kind;
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat != 0) break;
            return KeyChanged{static_cast<Key>(event.key.keysym.scancode), event.type == SDL_KEYDOWN,
                              (event.key.keysym.mod & KMOD_ALT) != 0};
        case SDL_TEXTINPUT: return TextTyped{event.text.text};
        case SDL_MOUSEMOTION:
            // Ignore motion of zero, which SDL sends when the window opens under the mouse. It must not move
            // the focus.
            if (event.motion.xrel == 0 && event.motion.yrel == 0) break;
            return pointer(Kind::Moved, event.motion.x, event.motion.y);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button != SDL_BUTTON_LEFT) break;
            return pointer(event.type == SDL_MOUSEBUTTONUP ? Kind::Released : Kind::Pressed, event.button.x,
                           event.button.y);
        case SDL_MOUSEWHEEL: return WheelTurned{event.wheel.y};
        case SDL_JOYDEVICEADDED:
            // SDL reports a pad as a joystick if only the player's own mappings describe it.
            return open_pad(event.jdevice.which);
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
        default: break;
    }
    return std::nullopt;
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
    return PadPlugged{id, family_of(pad)};
}

DeviceEvent Devices::pointer(PointerChanged::Kind kind, int x, int y) const {
    return PointerChanged{kind, window_.pointer_on_stage(x, y)};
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
