#include "platform/unmapped_pads.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace sg {
namespace {

// A device with fewer buttons, such as a motion sensor or a set of pedals, cannot play the game.
constexpr int least_buttons = 4;
// A control that is held for longer is a switch, and no longer hides the others.
constexpr Uint32 longest_press_ms = 1000;

// SDL's names, in the order of Button.
constexpr std::array mapping_fields{"a",
                                    "b",
                                    "x",
                                    "y",
                                    "back",
                                    "start",
                                    "leftshoulder",
                                    "rightshoulder",
                                    "lefttrigger",
                                    "righttrigger",
                                    "dpup",
                                    "dpdown",
                                    "dpleft",
                                    "dpright"};

// Returns the name without the characters that would end a field or a line of a mapping.
std::string model_name(SDL_Joystick* joystick) {
    const char* given = SDL_JoystickName(joystick);
    std::string name = given != nullptr ? given : "USB";
    std::ranges::replace_if(
        name, [](char letter) { return letter == ',' || letter == ':' || letter == '\n'; }, ' ');
    return name;
}

}  // namespace

std::optional<DeviceEvent> UnmappedPads::open(int index) {
    Owned<SDL_Joystick, SDL_JoystickClose> joystick(SDL_JoystickOpen(index));
    if (!joystick || SDL_JoystickNumButtons(joystick.get()) < least_buttons) return std::nullopt;
    UnmappedPadEvent plugged{.pad = SDL_JoystickInstanceID(joystick.get()),
                             .text = model_name(joystick.get())};
    pads_[plugged.pad].joystick = std::move(joystick);
    return plugged;
}

std::optional<DeviceEvent> UnmappedPads::translate(const SDL_Event& event) {
    switch (event.type) {
        case SDL_JOYBUTTONDOWN:
        case SDL_JOYBUTTONUP: {
            const std::string button = "b" + std::to_string(event.jbutton.button);
            return follow(event.jbutton.which, button, event.type == SDL_JOYBUTTONDOWN ? button : "",
                          event.common.timestamp);
        }
        case SDL_JOYHATMOTION: {
            if (std::popcount(event.jhat.value) > 1) break;  // a diagonal
            const std::string hat = "h" + std::to_string(event.jhat.hat);
            return follow(event.jhat.which, hat,
                          event.jhat.value != 0 ? hat + "." + std::to_string(event.jhat.value) : "",
                          event.common.timestamp);
        }
        case SDL_JOYAXISMOTION: return follow_axis(event.jaxis);
        case SDL_JOYDEVICEREMOVED:
            if (pads_.erase(event.jdevice.which) == 0) break;
            return UnmappedPadEvent{.kind = UnmappedPadEvent::Kind::Unplugged, .pad = event.jdevice.which};
        default: break;
    }
    return std::nullopt;
}

std::optional<DeviceEvent> UnmappedPads::follow_axis(const SDL_JoyAxisEvent& event) {
    constexpr int half = SDL_JOYSTICK_AXIS_MAX / 2;
    const auto pad = pads_.find(event.which);
    if (pad == pads_.end()) return std::nullopt;
    Sint16 rest = 0;
    SDL_JoystickGetAxisInitialState(pad->second.joystick.get(), event.axis, &rest);
    const std::string axis = "a" + std::to_string(event.axis);
    const int travel = std::abs(event.value - rest);
    if (travel < half / 2) return follow(event.which, axis, "", event.timestamp);
    if (travel < half * 3 / 2) return std::nullopt;
    // A trigger rests at one end and uses the whole axis. A lever rests in the middle and uses half.
    if (std::abs(rest) > half)
        return follow(event.which, axis, rest < 0 ? axis : axis + "~", event.timestamp);
    return follow(event.which, axis, (event.value < 0 ? "-" : "+") + axis, event.timestamp);
}

std::optional<DeviceEvent> UnmappedPads::follow(int id, const std::string& part, const std::string& control,
                                                Uint32 now_ms) {
    const auto found = pads_.find(id);
    if (found == pads_.end()) return std::nullopt;
    Pad& pad = found->second;
    if (control.empty()) {
        if (pad.held.empty() || part != pad.part) return std::nullopt;
        return UnmappedPadEvent{UnmappedPadEvent::Kind::Pressed, id, std::exchange(pad.held, {})};
    }
    if (pad.held.empty() || now_ms - pad.held_since_ms > longest_press_ms) {
        pad.held = control;
        pad.part = part;
        pad.held_since_ms = now_ms;
    }
    return std::nullopt;
}

std::string UnmappedPads::map(int pad, const PadMapping& mapping) {
    const auto found = pads_.find(pad);
    if (found == pads_.end()) return {};
    SDL_Joystick* joystick = found->second.joystick.get();
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid.data(), static_cast<int>(guid.size()));
    std::string line = std::string(guid.data()) + "," + model_name(joystick) + ",";
    for (const auto& [button, control] : mapping)
        line.append(mapping_fields.at(static_cast<std::size_t>(button)))
            .append(":")
            .append(control)
            .append(",");
    line += std::string("platform:") + SDL_GetPlatform() + ",";
    SDL_GameControllerAddMapping(line.c_str());

    // SDL does not announce a pad that has just gained a mapping.
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_IsGameController(index) == SDL_FALSE ||
            pads_.erase(SDL_JoystickGetDeviceInstanceID(index)) == 0)
            continue;
        SDL_Event added{};
        added.cdevice = {.type = SDL_CONTROLLERDEVICEADDED, .which = index};
        SDL_PushEvent(&added);
    }
    return line;
}

}  // namespace sg
