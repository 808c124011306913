// Keyboards, mice and pads: SDL's events as the engine's, and rumble going back.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/device_event.hpp"
#include "engine/feedback.hpp"
#include "platform/window.hpp"

namespace sg {

class Devices final : public Haptics {
public:
    explicit Devices(const Window& window);

    // Also opens and closes pads as they come and go.
    std::optional<DeviceEvent> translate(const SDL_Event& event);

    // None turns rumble off.
    void direct_rumble_to(std::optional<int> pad) { rumbling_pad_ = pad; }
    void rumble(float strength, float seconds) override;

private:
    std::optional<DeviceEvent> open_pad(int index);
    DeviceEvent pointer(PointerChanged::Kind kind, int x, int y) const;

    const Window& window_;
    Subsystem controllers_{SDL_INIT_GAMECONTROLLER};
    std::map<int, Owned<SDL_GameController, SDL_GameControllerClose>> pads_;
    std::optional<int> rumbling_pad_;
};

// What the current layout prints on a key.
std::string key_label(Key key);
std::string key_label(Key key, SDL_Keycode printed);

}  // namespace sg
