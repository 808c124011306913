// Keyboards, mice and pads: translates SDL events for the engine, and provides rumble and the clipboard.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/feedback.hpp"
#include "engine/input/device_event.hpp"
#include "platform/window.hpp"

namespace sg {

class Devices final : public Haptics, public Clipboard {
public:
    explicit Devices(const Window& window);

    // Converts an SDL event for the engine. Also opens and closes pads as they are plugged in and unplugged.
    std::optional<DeviceEvent> translate(const SDL_Event& event);

    // Selects the pad that rumbles. An empty `pad` turns rumble off.
    void direct_rumble_to(std::optional<int> pad) { rumbling_pad_ = pad; }
    void rumble(float strength, float seconds) override;
    bool copy(std::string_view text) override { return SDL_SetClipboardText(std::string(text).c_str()) == 0; }

private:
    std::optional<DeviceEvent> open_pad(int index);
    DeviceEvent pointer(PointerChanged::Kind kind, int x, int y) const;

    const Window& window_;
    Subsystem controllers_{SDL_INIT_GAMECONTROLLER};
    std::map<int, Owned<SDL_GameController, SDL_GameControllerClose>> pads_;
    std::optional<int> rumbling_pad_;
};

// Returns the key's label in the current keyboard layout.
std::string key_label(Key key);
std::string key_label(Key key, SDL_Keycode printed);

}  // namespace sg
