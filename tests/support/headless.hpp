// The environment in which the game needs no display or sound card, and hears no real pad.
#pragma once

#include <map>
#include <string>

namespace sg {

using Environment = std::map<std::string, std::string>;

inline Environment headless_environment() {
    return {{"SDL_VIDEODRIVER", "dummy"},
            {"SDL_RENDER_DRIVER", "software"},
            {"SDL_FRAMEBUFFER_ACCELERATION", "0"},
            {"SDL_AUDIODRIVER", "dummy"},
            {"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"},  // a dummy window never has the focus
            {"SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x1209/0x0001"}};  // VirtualPad's ids
}

}  // namespace sg
