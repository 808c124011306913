// Keyboards, mice, pads and fingers: translates SDL events for the engine, and provides rumble and the
// clipboard.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/feedback.hpp"
#include "engine/input/device_event.hpp"
#include "platform/unmapped_pads.hpp"
#include "platform/window.hpp"

namespace sg {

class Devices final : public Haptics, public Clipboard {
public:
    explicit Devices(const Window& window) : window_(window) {}

    // Converts an SDL event for the engine. Also opens and closes pads as they are plugged in and unplugged.
    std::optional<DeviceEvent> translate(const SDL_Event& event);

    // Selects the pad that rumbles. An empty `pad` turns rumble off.
    void direct_rumble_to(std::optional<int> pad) { rumbling_pad_ = pad; }
    void rumble(float strength, float seconds) override;
    bool copy(std::string_view text) override { return SDL_SetClipboardText(std::string(text).c_str()) == 0; }
    std::string paste() override;
    UnmappedPads& unmapped_pads() { return unmapped_; }

private:
    static Subsystem start_pads();
    std::optional<DeviceEvent> open_pad(int index);
    DeviceEvent pointer(PointerChanged::Kind kind, int x, int y) const;
    std::optional<DeviceEvent> finger(PointerChanged::Kind kind, const SDL_TouchFingerEvent& event) const;

    const Window& window_;
    Subsystem controllers_ = start_pads();
    std::map<int, Owned<SDL_GameController, SDL_GameControllerClose>> pads_;
    UnmappedPads unmapped_;
    std::optional<int> rumbling_pad_;
};

// Returns the key's label in the current keyboard layout.
std::string key_label(Key key);
std::string key_label(Key key, SDL_Keycode printed);

}  // namespace sg
