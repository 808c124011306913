// Turns device events into actions. Handles dead zones, repeats and duplicate pads, and tracks the device
// last used.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/input/bindings.hpp"
#include "engine/input/device_event.hpp"
#include "engine/input/input.hpp"

namespace sg {

struct PadOptions {
    float dead_zone = 0.35F;
    bool swap_confirm = false;
    std::optional<PadFamily> family;  // if set, prompts use this family instead of the detected one
};

class InputMapper {
public:
    // Returns the label of a key in the player's keyboard layout.
    using KeyLabel = std::function<std::string(Key)>;

    explicit InputMapper(KeyLabel key_label) : key_label_(std::move(key_label)) {}

    void configure(PadOptions options);
    void remap(const Remapping& remapping) { bindings_.remapping = remapping; }
    void set_overlay_focus(OverlayFocus focus);
    const Bindings& bindings() const { return bindings_; }

    // Returns the input for this event, if any. Using events, not polling, catches taps shorter than a frame.
    std::optional<Input> map(const DeviceEvent& event, InputMode controls);
    // Advances one fixed step. Returns a repeat when a held direction is due to repeat.
    std::optional<Input> step();

    Prompt prompt(Action action, InputMode controls) const;
    Prompt prompt_of(Key key) const;
    Prompt prompt_of(Button button, Controller controller) const;
    // Returns what to press for a choice on that controller: a key, or a button and any button to hold with
    // it.
    std::vector<Prompt> prompts_for_choice(int choice, InputMode controls, Controller controller) const;
    Controller in_use() const {
        return pad_in_use_ ? Controller{Controller::Kind::Pad, *pad_in_use_} : Controller{};
    }
    bool is_present(Controller controller) const {
        return controller.kind != Controller::Kind::Pad || pads_.contains(controller.pad);
    }
    // Returns the stick position of the pad in use, or nothing inside the dead zone.
    std::optional<Vec2> stick() const;
    // Returns the pad last used, or nothing while the keyboard or mouse is in use.
    std::optional<int> pad_in_use() const { return pad_in_use_; }
    // True from a finger's press until another device's. Touch has keys of its own, so there are no prompts.
    bool touching() const { return touching_; }
    void use_touch();
    // Returns the text that an input method is still composing, for the field to show after its own.
    const std::string& composition() const { return composition_; }
    int pad_count() const { return static_cast<int>(pads_.size()); }

private:
    struct Pad {
        PadFamily family = PadFamily::Xbox;
        bool by_label = false;
        std::array<int, 4> pushed{};  // for each axis: -1, 0 or 1
        Vec2 stick;
        int bank = 0;
    };
    // A key, or a button of one pad.
    struct Source {
        std::optional<int> pad;
        int code = 0;
        bool operator==(const Source&) const = default;
    };
    struct Held {
        Source source;
        Action action;
        float wait;
    };
    struct Press {
        int pad = 0;
        float age = 0;
    };

    std::optional<Input> on(const KeyChanged& event, InputMode controls);
    std::optional<Input> on(const TextTyped& event, InputMode controls);
    std::optional<Input> on(const TextComposed& event, InputMode controls);
    std::optional<Input> on(const ButtonChanged& event, InputMode controls);
    std::optional<Input> on(const AxisMoved& event, InputMode controls);
    std::optional<Input> on(const PadPlugged& event, InputMode controls);
    std::optional<Input> on(const PadUnplugged& event, InputMode controls);
    std::optional<Input> on(const PointerChanged& event, InputMode controls);
    std::optional<Input> on(const FingerChanged& event, InputMode controls);
    std::optional<Input> on(const WheelTurned& event, InputMode controls);
    std::optional<Input> on(const FocusLost& event, InputMode controls);

    static std::optional<Input> on(const KeyRepeated& event, InputMode controls);
    static std::optional<Input> on(const UnmappedPadEvent& event, InputMode controls);
    static std::optional<Input> on(const FocusGained& event, InputMode controls);

    unsigned modifiers_of(const KeyChanged& event, InputMode controls) const;
    Input press(Source source, Action action);
    std::nullopt_t release(Source source);

    KeyLabel key_label_;
    PadOptions options_;
    Bindings bindings_;
    std::map<int, Pad> pads_;
    std::optional<int> pad_in_use_;
    bool touching_ = false;
    std::optional<Held> held_;
    std::map<Button, Press> fresh_presses_;
    Vec2 pointer_;
    std::optional<Key> muted_key_;  // held for an action or a shortcut, so the text that it types is ignored
    std::string composition_;
};

}  // namespace sg
