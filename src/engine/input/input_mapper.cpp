#include "engine/input/input_mapper.hpp"

#include <cmath>
#include <utility>

#include "engine/input/prompts.hpp"
#include "engine/tween.hpp"

namespace sg {
namespace {

constexpr float first_repeat_seconds = 0.4F;
constexpr float next_repeat_seconds = 0.08F;
// Steam Input reports one pad as two. The same button on another pad within this time is a duplicate.
constexpr float echo_seconds = 0.05F;
// Hysteresis: a push starts this far past the dead zone and ends at its edge, so a wobble counts once.
constexpr float push_margin = 0.15F;

bool repeats(Action action) {
    return action <= Action::PageDown || action == Action::Erase;
}

Action choice_action(int choice) {
    return std::array{Action::Choice1, Action::Choice2, Action::Choice3}[choice % choices_a_bank];
}

// Returns the bank of choices (from 1) that holding this button selects, or 0 for other buttons.
int bank_of(Button button) {
    const auto* found = std::ranges::find(bank_buttons, button);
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
    return std::visit([&](const auto& each) { return this->on(each, controls); }, event);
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
    if (pad_in_use_) {
        const std::optional<Button> button = bindings_.button_for(action, controls);
        return button ? prompt_of(*button, in_use()) : Prompt{};
    }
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
    return prompt_for(button,
                      options_.family.value_or(pad == pads_.end() ? PadFamily::Xbox : pad->second.family));
}

std::vector<Prompt> InputMapper::prompts_for_choice(int choice, InputMode controls,
                                                    Controller controller) const {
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

std::optional<Input> InputMapper::on(const KeyChanged& event, InputMode controls) {
    const Source source{.code = static_cast<int>(event.key)};
    if (!event.down) return release(source);
    pad_in_use_.reset();
    if (controls == InputMode::Capture) return Input{.key = event.key};
    key_was_used_ =
        types_a_character(event.key) && bindings_.action_of(event.key, controls) != Action::Unbound;
    if (controls == InputMode::Dial && event.key >= Key::Num1 && event.key <= Key::Num0) {
        // Take the digit from the key's position, so that the number pad also works with NumLock off.
        key_was_used_ = true;
        return Input{.action = Action::Type,
                     .text = std::to_string((source.code - static_cast<int>(Key::Num1) + 1) % 10)};
    }
    if (const std::optional<ChoiceKey> key = bindings_.choice_of(event.key, controls); key && !event.alt) {
        const bool further = controls == InputMode::Play && key->choice >= choices_a_bank;
        return Input{.action = further ? Action::FurtherChoice : choice_action(key->choice),
                     .from = {key->half},
                     .choice = key->choice};
    }
    if (!event.alt) return press(source, bindings_.action_of(event.key, controls));
    // Leave every Alt shortcut except Alt+Enter to the desktop.
    if (event.key != Key::Enter && event.key != Key::NumEnter) return std::nullopt;
    return Input{Action::Fullscreen};
}

std::optional<Input> InputMapper::on(const TextTyped& event, InputMode controls) {
    // A key types one character at most; longer text comes from an input method.
    if (!takes_text(controls) || (std::exchange(key_was_used_, false) && event.text.size() == 1))
        return std::nullopt;
    pad_in_use_.reset();
    return Input{.action = Action::Type, .text = event.text};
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
    if (pushed != 0 && event.value * real(pushed) < options_.dead_zone)
        release({event.pad, static_cast<int>(button_of(event.axis, std::exchange(pushed, 0)))});
    if (pushed != 0 || std::abs(event.value) < options_.dead_zone + push_margin) return std::nullopt;
    // Ignore the stick's second axis while one is pushed, so that a diagonal push moves only one step.
    if (event.axis <= Axis::StickY && (axes[0] != 0 || axes[1] != 0)) return std::nullopt;
    pushed = event.value < 0 ? -1 : 1;
    return on(ButtonChanged{event.pad, button_of(event.axis, pushed)}, controls);
}

std::optional<Input> InputMapper::on(const PadPlugged& event, InputMode /*controls*/) {
    pads_[event.pad] = {event.family};
    if (!pad_in_use_) pad_in_use_ = event.pad;
    return std::nullopt;
}

std::optional<Input> InputMapper::on(const PadUnplugged& event, InputMode /*controls*/) {
    pads_.erase(event.pad);
    if (held_ && held_->source.pad == event.pad) held_.reset();
    if (pad_in_use_ == event.pad)
        pad_in_use_ = pads_.empty() ? std::nullopt : std::optional(pads_.begin()->first);
    return Input{.action = Action::PadLost, .from = {Controller::Kind::Pad, event.pad}};
}

std::optional<Input> InputMapper::on(const PointerChanged& event, InputMode /*controls*/) {
    pointer_ = event.at;
    if (event.kind == PointerChanged::Kind::Pressed) pad_in_use_.reset();
    constexpr std::array actions{Action::Point, Action::Click, Action::Release};
    return Input{.action = actions[static_cast<int>(event.kind)], .pointer = pointer_};
}

std::optional<Input> InputMapper::on(const WheelTurned& event, InputMode /*controls*/) {
    if (event.notches == 0) return std::nullopt;
    return Input{.action = event.notches > 0 ? Action::ScrollUp : Action::ScrollDown, .pointer = pointer_};
}

std::optional<Input> InputMapper::on(const FocusLost& /*event*/, InputMode /*controls*/) {
    held_.reset();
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
