#include "engine/input/input_mapper.hpp"

#include <cmath>
#include <utility>

#include "engine/input/prompts.hpp"
#include "engine/tween.hpp"

namespace sg {
namespace {

// Steam Input reports one pad as two. The same button on another pad within this time is a duplicate.
constexpr float echo_seconds = 0.05F;
// Hysteresis: a push starts this far past the dead zone and ends at its edge, so a wobble counts once.
constexpr float push_margin = 0.15F;
// Some triggers rest half pressed, so a pull starts and ends well past the middle, whatever the dead zone.
constexpr float trigger_pulled = 0.8F;
constexpr float trigger_let_go = 0.65F;

constexpr unsigned ctrl_keys = bit_of(Key::LeftCtrl) | bit_of(Key::RightCtrl);
constexpr unsigned shift_keys = bit_of(Key::LeftShift) | bit_of(Key::RightShift);
constexpr unsigned alt_keys = bit_of(Key::LeftAlt) | bit_of(Key::RightAlt);

// Returns the action of one of the game's own shortcuts. Every other chord belongs to the desktop.
std::optional<Action> shortcut_of(const KeyChanged& event, unsigned modifiers, InputMode controls) {
    const auto only = [&](unsigned keys) {
        return (modifiers & keys) != 0 && (modifiers & ~(keys | shift_keys)) == 0;
    };
    // Shortcuts follow the layout's letters. A layout without Latin letters keeps the US positions.
    const auto is = [&](char letter, Key position) {
        return event.letter != 0 ? event.letter == letter : event.key == position;
    };
    if (only(alt_keys) && (event.key == Key::Enter || event.key == Key::NumEnter)) return Action::Fullscreen;
    if (controls != InputMode::Menu && !takes_text(controls)) return std::nullopt;
    if (only(ctrl_keys) && (is('c', Key::C) || event.key == Key::Insert)) return Action::Copy;
    if ((only(ctrl_keys) && is('v', Key::V)) || (only(shift_keys) && event.key == Key::Insert))
        return Action::Paste;
    return std::nullopt;
}

// Returns the bank of choices (from 1) that holding this button selects, or 0 for other buttons.
int bank_of(Button button) {
    const auto found = std::ranges::find(bank_buttons, button);
    return found == bank_buttons.end() ? 0 : static_cast<int>(found - bank_buttons.begin()) + 1;
}

Button button_of(Axis axis, int side) {
    switch (axis) {
        case Axis::StickX: return side < 0 ? Button::StickLeft : Button::StickRight;
        case Axis::StickY: return side < 0 ? Button::StickUp : Button::StickDown;
        case Axis::LeftTrigger: return Button::LeftTrigger;
        case Axis::RightTrigger: break;
    }
    return Button::RightTrigger;
}

}  // namespace

void InputMapper::configure(PadOptions options) {
    options_ = options;
    bindings_.swap_confirm = options.swap_confirm;
}

void InputMapper::set_overlay_focus(OverlayFocus focus) {
    // A direction that is held must not go on repeating on the other side.
    if (std::exchange(bindings_.overlay, focus) != focus) held_.reset();
}

std::optional<Input> InputMapper::map(const DeviceEvent& event, InputMode controls) {
    if (!takes_text(controls)) composition_.clear();
    std::optional<Input> input =
        std::visit([&](const auto& each) { return this->on(each, controls); }, event);
    // While the screen is laid out for touch, a mouse's position means nothing. Its click only switches back.
    const bool stray = touching_ && input && input->has_pointer();
    if (input && input->is_press()) touching_ = false;
    return stray ? std::nullopt : input;
}

void InputMapper::use_touch() {
    touching_ = true;
    pad_in_use_.reset();
}

std::optional<Input> InputMapper::step() {
    for (auto& [button, pressed] : fresh_presses_) pressed.age += step_seconds;
    std::erase_if(fresh_presses_, [](const auto& entry) { return entry.second.age > echo_seconds; });
    if (!held_) return std::nullopt;
    held_->wait -= step_seconds;
    if (held_->wait > 0) return std::nullopt;
    held_->wait = next_repeat_seconds;
    Input repeat{.action = held_->action, .repeat = true};
    if (held_->source.pad) repeat.from = {Controller::Kind::Pad, *held_->source.pad};
    return repeat;
}

Prompt InputMapper::prompt(Action action, InputMode controls) const {
    if (touching_) return {};
    if (pad_in_use_) {
        const std::optional<Button> button = bindings_.button_for(action, controls);
        return button ? prompt_of(*button, in_use()) : Prompt{};
    }
    if (action == Action::Copy || action == Action::Paste)
        return {.label = action == Action::Copy ? "Ctrl+C" : "Ctrl+V"};
    const std::optional<Key> key = bindings_.key_for(action, controls);
    return key ? prompt_of(*key) : Prompt{};
}

Prompt InputMapper::prompt_of(Key key) const {
    constexpr std::array<std::string_view, 4> arrows{"icons/right", "icons/left", "icons/down", "icons/up"};
    if (key < Key::Right || key > Key::Up) return {.label = key_label_(key)};
    return {.icon = arrows[static_cast<int>(key) - static_cast<int>(Key::Right)]};
}

Prompt InputMapper::prompt_of(Button button, Controller controller) const {
    const auto pad = controller.kind == Controller::Kind::Pad ? pads_.find(controller.pad) : pads_.begin();
    const Pad shown = pad == pads_.end() ? Pad{} : pad->second;
    const PadFamily family = options_.family.value_or(shown.family);
    // By label, a Nintendo pad's face buttons have the letters that an Xbox pad's have.
    const bool as_xbox = family == PadFamily::Nintendo && shown.by_label && button <= Button::North;
    return prompt_for(button, as_xbox ? PadFamily::Xbox : family);
}

std::vector<Prompt> InputMapper::prompts_for_choice(int choice, InputMode controls,
                                                    Controller controller) const {
    if (touching_ && controller == Controller{} && controls != InputMode::Join) return {Prompt{}};
    if (controller.kind != Controller::Kind::Pad)
        return {prompt_of(bindings_.key_for(ChoiceKey{choice, controller.kind}, controls))};
    const Prompt face =
        prompt_of(bindings_.button_for(choice_action(choice), InputMode::Play).value(), controller);
    if (choice < choices_a_bank) return {face};
    return {prompt_of(bank_buttons[choice / choices_a_bank - 1], controller), face};
}

std::optional<Vec2> InputMapper::stick() const {
    const Vec2 at =
        pad_in_use_ && bindings_.overlay != OverlayFocus::Overlay ? pads_.at(*pad_in_use_).stick : Vec2{};
    if (std::hypot(at.x, at.y) < options_.dead_zone + push_margin) return std::nullopt;
    return at;
}

// Returns the modifiers that make this press a chord. One that the player has bound is an ordinary key.
unsigned InputMapper::modifiers_of(const KeyChanged& event, InputMode controls) const {
    unsigned modifiers = event.modifiers & ~(is_modifier(event.key) ? bit_of(event.key) : 0);
    for (const Binding<Key>& binding : bindings_.remapping.keys())
        if (is_modifier(binding.source) && (binding.where & where::only(controls)) != 0)
            modifiers &= ~bit_of(binding.source);
    return modifiers;
}

std::optional<Input> InputMapper::on(const KeyChanged& event, InputMode controls) {
    const Source source{.code = static_cast<int>(event.key)};
    if (event.down || muted_key_ == event.key) muted_key_.reset();
    if (!event.down) return release(source);
    const unsigned modifiers = modifiers_of(event, controls);
    const Action action = bindings_.action_of(event.key, controls);
    const std::optional<Action> shortcut = shortcut_of(event, modifiers, controls);
    if (shortcut || (modifiers & ~shift_keys) != 0) {
        // The right Alt is AltGr on many layouts, where it types a further character.
        if ((modifiers & bit_of(Key::RightAlt)) == 0) muted_key_ = event.key;
        if (!shortcut) return std::nullopt;
        pad_in_use_.reset();
        return Input{*shortcut};
    }
    // Keys without a name, such as Super, Print Screen and the volume keys, are the desktop's.
    if (name_of(event.key).empty()) return std::nullopt;
    if (controls != InputMode::Capture && is_modifier(event.key) && action == Action::Unbound)
        return std::nullopt;
    pad_in_use_.reset();
    if (controls == InputMode::Capture) return Input{.key = event.key};
    if (action != Action::Unbound) muted_key_ = event.key;
    if (controls == InputMode::Dial && event.key >= Key::Num1 && event.key <= Key::Num0) {
        // Take the digit from the key's position, so that the number pad also works with NumLock off.
        muted_key_ = event.key;
        return Input{.action = Action::Type,
                     .text = std::to_string((source.code - static_cast<int>(Key::Num1) + 1) % 10)};
    }
    if (const std::optional<ChoiceKey> key = bindings_.choice_of(event.key, controls)) {
        const bool further = controls == InputMode::Play && key->choice >= choices_a_bank;
        return Input{.action = further ? Action::FurtherChoice : choice_action(key->choice),
                     .from = {key->half},
                     .choice = key->choice};
    }
    return press(source, action);
}

std::optional<Input> InputMapper::on(const KeyRepeated& /*event*/, InputMode /*controls*/) {
    return std::nullopt;
}

std::optional<Input> InputMapper::on(const TextTyped& event, InputMode controls) {
    composition_.clear();
    // A key types one character at most; longer text comes from an input method.
    if (!takes_text(controls) || (muted_key_ && event.text.size() == 1)) return std::nullopt;
    pad_in_use_.reset();
    return Input{.action = Action::Type, .text = event.text};
}

std::optional<Input> InputMapper::on(const TextComposed& event, InputMode controls) {
    if (takes_text(controls)) composition_ = event.text;
    return std::nullopt;
}

std::optional<Input> InputMapper::on(const ButtonChanged& event, InputMode controls) {
    const Source source{event.pad, static_cast<int>(event.button)};
    if (!event.down) return release(source);
    const auto earlier = fresh_presses_.find(event.button);
    // Two couch players may really press the same button at once, so duplicates are not filtered there.
    const bool echo = earlier != fresh_presses_.end() && earlier->second.pad != event.pad;
    Pad& pad = pads_[event.pad];
    const Action action = bindings_.action_of(event.button, controls);
    if (const int bank = bank_of(event.button);
        bank != 0 && (action < Action::Choice1 || action > Action::Choice3))
        pad.bank = bank;
    if (echo && controls != InputMode::Couch) return std::nullopt;
    fresh_presses_[event.button] = {event.pad};
    pad_in_use_ = event.pad;
    if (controls == InputMode::Capture) return Input{.button = event.button};
    return press(source, action);
}

std::optional<Input> InputMapper::on(const AxisMoved& event, InputMode controls) {
    if (event.axis == Axis::StickX) pads_[event.pad].stick.x = event.value;
    if (event.axis == Axis::StickY) pads_[event.pad].stick.y = event.value;
    std::array<int, 4>& axes = pads_[event.pad].pushed;
    int& pushed = axes[static_cast<int>(event.axis)];
    const bool trigger = event.axis > Axis::StickY;
    if (pushed != 0 && event.value * real(pushed) < (trigger ? trigger_let_go : options_.dead_zone))
        release({event.pad, static_cast<int>(button_of(event.axis, std::exchange(pushed, 0)))});
    if (pushed != 0 || std::abs(event.value) < (trigger ? trigger_pulled : options_.dead_zone + push_margin))
        return std::nullopt;
    // Ignore the stick's second axis while one is pushed, so that a diagonal push moves only one step.
    if (!trigger && (axes[0] != 0 || axes[1] != 0)) return std::nullopt;
    pushed = event.value < 0 ? -1 : 1;
    return on(ButtonChanged{event.pad, button_of(event.axis, pushed)}, controls);
}

std::optional<Input> InputMapper::on(const PadPlugged& event, InputMode /*controls*/) {
    pads_[event.pad] = {event.family, event.by_label};
    if (!pad_in_use_ && !touching_) pad_in_use_ = event.pad;
    return std::nullopt;
}

std::optional<Input> InputMapper::on(const PadUnplugged& event, InputMode /*controls*/) {
    pads_.erase(event.pad);
    if (held_ && held_->source.pad == event.pad) held_.reset();
    if (pad_in_use_ == event.pad)
        pad_in_use_ = pads_.empty() ? std::nullopt : std::optional(pads_.begin()->first);
    return Input{.action = Action::PadLost, .from = {Controller::Kind::Pad, event.pad}};
}

std::optional<Input> InputMapper::on(const UnmappedPadEvent& event, InputMode /*controls*/) {
    constexpr std::array actions{Action::UnmappedPlugged, Action::UnmappedPress, Action::UnmappedLost};
    return Input{.action = actions[static_cast<int>(event.kind)],
                 .text = event.text,
                 .from = {Controller::Kind::Pad, event.pad}};
}

std::optional<Input> InputMapper::on(const PointerChanged& event, InputMode /*controls*/) {
    pointer_ = event.at;
    if (event.kind == PointerChanged::Kind::Pressed) pad_in_use_.reset();
    constexpr std::array actions{Action::Point, Action::Click, Action::Release};
    return Input{.action = actions[static_cast<int>(event.kind)], .pointer = pointer_};
}

// What a finger does depends on the layout, so TouchScreen makes its inputs.
std::optional<Input> InputMapper::on(const FingerChanged& event, InputMode /*controls*/) {
    if (event.kind == PointerChanged::Kind::Pressed) use_touch();
    return std::nullopt;
}

std::optional<Input> InputMapper::on(const WheelTurned& event, InputMode /*controls*/) {
    if (event.notches == 0) return std::nullopt;
    return Input{.action = event.notches > 0 ? Action::ScrollUp : Action::ScrollDown, .pointer = pointer_};
}

std::optional<Input> InputMapper::on(const FocusLost& /*event*/, InputMode /*controls*/) {
    held_.reset();
    composition_.clear();
    for (auto& [id, pad] : pads_) pad.bank = 0;
    return Input{Action::FocusLost};
}

std::optional<Input> InputMapper::on(const FocusGained& /*event*/, InputMode /*controls*/) {
    return Input{Action::FocusGained};
}

Input InputMapper::press(Source source, Action action) {
    if (repeats(action)) held_ = {source, action, first_repeat_seconds};
    Input input{action};
    if (source.pad) input.from = {Controller::Kind::Pad, *source.pad};
    if (action >= Action::Choice1 && action <= Action::Choice3)
        input.choice = static_cast<int>(action) - static_cast<int>(Action::Choice1) +
                       (source.pad ? choices_a_bank * pads_[*source.pad].bank : 0);
    return input;
}

std::nullopt_t InputMapper::release(Source source) {
    if (held_ && held_->source == source) held_.reset();
    const auto pad = source.pad ? pads_.find(*source.pad) : pads_.end();
    if (pad != pads_.end() && pad->second.bank == bank_of(static_cast<Button>(source.code)))
        pad->second.bank = 0;
    return std::nullopt;
}

}  // namespace sg
