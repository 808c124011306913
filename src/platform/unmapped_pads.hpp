// Pads and arcade sticks that SDL has no mapping for: reports their numbered controls, and maps them.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/input/device_event.hpp"
#include "platform/sdl.hpp"

namespace sg {

class UnmappedPads {
public:
    std::optional<DeviceEvent> open(int index);
    // Takes an SDL joystick event. A control is reported as it is let go, and once even if it sends both a
    // button and an axis.
    std::optional<DeviceEvent> translate(const SDL_Event& event);
    // Makes this pad, and any other of its model, an ordinary one. Returns the mapping as a line of
    // gamecontrollerdb.txt, or an empty string if the pad is gone.
    std::string map(int pad, const PadMapping& mapping);

private:
    struct Pad {
        Owned<SDL_Joystick, SDL_JoystickClose> joystick;
        std::string held;  // the control that is pressed, or empty
        std::string part;  // the button, hat or axis that it belongs to
        Uint32 held_since_ms = 0;
    };

    // `control` is what this part of the pad now presses, or empty if the part is at rest.
    std::optional<DeviceEvent> follow(int id, const std::string& part, const std::string& control,
                                      Uint32 now_ms);
    std::optional<DeviceEvent> follow_axis(const SDL_JoyAxisEvent& event);

    std::map<int, Pad> pads_;
};

}  // namespace sg
