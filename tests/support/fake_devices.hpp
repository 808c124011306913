// Key presses and pads, made up inside SDL so that the game cannot tell them from real ones.
#pragma once

#include <SDL.h>

#include <stdexcept>
#include <string>

#include "support/headless.hpp"

namespace sg {

// For a game in this process, before it starts SDL.
inline void go_headless() {
    for (const auto& [name, value] : headless_environment()) SDL_setenv(name.c_str(), value.c_str(), 1);
}

inline void push_key(SDL_Scancode key, bool down, bool repeat = false) {
    SDL_Event event{};
    event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                 .state = static_cast<Uint8>(down ? SDL_PRESSED : SDL_RELEASED),
                 .repeat = static_cast<Uint8>(repeat),
                 .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}};
    SDL_PushEvent(&event);
}

// Like SDL itself, drops the text unless the game has asked for it.
inline void push_text(const std::string& text) {
    if (SDL_IsTextInputActive() == SDL_FALSE) return;
    SDL_Event event{};
    event.text = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text.c_str(), sizeof event.text.text);
    SDL_PushEvent(&event);
}

// `x` and `y` are shares of the window.
inline void push_finger(SDL_EventType type, float x, float y, SDL_FingerID finger = 1) {
    SDL_Event event{};
    event.tfinger = {.type = type, .fingerId = finger, .x = x, .y = y};
    SDL_PushEvent(&event);
}

inline void push_event(SDL_EventType type) {
    SDL_Event event{.type = type};
    SDL_PushEvent(&event);
}

// Plugged in for as long as it lives.
class VirtualPad {
public:
    VirtualPad() {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .vendor_id = 0x1209,
                                                  .product_id = 0x0001,
                                                  .name = "Test pad",
                                                  .userdata = this,
                                                  .Rumble = on_rumble};
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        if (joystick_ == nullptr) throw std::runtime_error(SDL_GetError());
    }
    VirtualPad(const VirtualPad&) = delete;
    ~VirtualPad() {
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
        SDL_JoystickClose(joystick_);
    }

    // Reported at once, so that a press and its release can fall within one frame.
    void set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, static_cast<Uint8>(down));
        SDL_JoystickUpdate();
    }

    void tilt(SDL_GameControllerAxis axis, int value) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(value));
        SDL_JoystickUpdate();
    }

    int rumbles() const { return rumbles_; }

private:
    static int on_rumble(void* pad, Uint16 low, Uint16 high) {
        if (low != 0 || high != 0) static_cast<VirtualPad*>(pad)->rumbles_ += 1;
        return 0;
    }

    SDL_Joystick* joystick_ = nullptr;
    int rumbles_ = 0;
};

}  // namespace sg
