#include "scenes/touch/deck_keys.hpp"

#include "scenes/hands/rule_art.hpp"

namespace sg {
namespace {

using KeyRole = DeckKey::Role;

DeckKey letter_key(char letter) {
    return {KeyRole::Letter, {.action = Action::Type, .text = {letter}}, {letter}};
}

DeckKey throw_key(const Catalogue& text, const RuleSet& rules, Throw thrown) {
    const int choice = index_of(thrown);
    const Action action = choice < choices_a_bank ? choice_action(choice) : Action::FurtherChoice;
    return {KeyRole::Throw,
            {.action = action, .choice = choice},
            &rules == bare_classic_rules().get() ? text.in("throw", id_of(thrown))
                                                 : RuleArt(text, rules).name(thrown)};
}

// Removes the hint for the first of these actions that has one, and returns it.
std::optional<Hint> take_hint(std::vector<Hint>& hints, std::initializer_list<Action> actions) {
    for (const Action action : actions) {
        const auto found = std::ranges::find(hints, action, &Hint::action);
        if (found == hints.end()) continue;
        const Hint hint = *found;
        hints.erase(found);
        return hint;
    }
    return std::nullopt;
}

std::optional<Hint> take_main_hint(std::vector<Hint>& hints, InputMode controls) {
    const std::optional<Hint> confirm = take_hint(hints, {Action::Confirm});
    // In a text field, Confirm presses a key of the stage's keypad, and Pause submits.
    if (controls == InputMode::Typing) {
        const std::optional<Hint> submit = take_hint(hints, {Action::Pause});
        return submit ? submit : confirm;
    }
    if (confirm || controls != InputMode::Menu) return confirm;
    return take_hint(hints, {Action::Right, Action::Down, Action::NextTab});
}

}  // namespace

std::string DeckKey::id() const {
    if (input.action == Action::Type) return "type_" + (input.text == " " ? "space" : input.text);
    return input.choice ? "choice_" + std::to_string(*input.choice + 1) : std::string(name_of(input.action));
}

DeckKeys DeckKeys::of(const Screen& screen, const Context& context, bool overlay_open) {
    const TouchNeeds needs = screen.touch_needs();
    const InputMode controls = screen.controls();
    const auto key_for = [&](const Hint& hint, KeyRole role, std::string_view icon = {}) {
        return DeckKey{role, {hint.action}, context.text(hint.label_id), icon};
    };
    std::vector<Hint> hints = screen.hints();
    if (hints.empty()) hints.push_back({Action::Confirm, "touch.play"});  // the demo, which any press ends
    hints.insert(hints.end(), needs.more_hints.begin(), needs.more_hints.end());

    DeckKeys keys;
    if (const std::optional<Hint> hint = take_hint(hints, {Action::Back, Action::Pause}))
        keys.corner.push_back(
            key_for(*hint, KeyRole::Prompt, hint->label_id == "hint.pause" ? "pause" : "left"));
    if (controls != InputMode::Typing || overlay_open)
        keys.corner.push_back(key_for({Action::Overlay, overlay_open ? "overlay.close" : "hint.overlay"},
                                      KeyRole::Prompt, "sliders"));
    if (const std::optional<Hint> hint = take_main_hint(hints, controls))
        keys.main = key_for(*hint, KeyRole::Main);
    for (const Hint& hint : hints)
        if (controls != InputMode::Dial || hint.action > Action::PageDown)  // digits replace the dial's steps
            keys.prompts.push_back(key_for(hint, KeyRole::Prompt));

    if (needs.throws)
        for (const Throw thrown : needs.throws->throws())
            keys.throws.push_back(throw_key(context.text, *needs.throws, thrown));
    // The stage's keypad may have an order that suits only its own number of columns.
    std::string letters(needs.letters);
    std::ranges::sort(letters, {}, [&needs](char letter) {
        return std::tuple{letter >= '0' && letter <= '9', letter < 'A' || letter > 'Z',
                          needs.letters.find(letter)};
    });
    for (const char letter : letters) keys.letters.push_back(letter_key(letter));
    if (controls == InputMode::Dial) {
        for (const char digit : std::string_view("1234567890")) keys.digits.push_back(letter_key(digit));
        keys.digits.push_back({KeyRole::Letter, {Action::Erase}, "", "erase"});
        keys.digits.push_back(std::exchange(keys.main, std::nullopt)
                                  .value_or(key_for({Action::Confirm, "hint.select"}, KeyRole::Main)));
    }
    if (needs.arrows && !takes_text(controls))
        for (const Action way : {Action::Left, Action::Up, Action::Down, Action::Right})
            keys.arrows.push_back({KeyRole::Arrow, {way}, "", name_of(way)});
    return keys;
}

}  // namespace sg
