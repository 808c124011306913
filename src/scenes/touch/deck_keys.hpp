// The keys that a touch screen offers for a game screen, made from its prompts, its throws and its letters.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

struct DeckKey {
    enum class Role : std::uint8_t { Prompt, Main, Arrow, Throw, Letter };

    Role role = Role::Prompt;
    Input input;
    std::string label;
    std::string_view icon;
    Rect area;  // in deck units, once it is laid out

    // Returns a name that is the same in every language, such as "confirm", "choice_2" or "type_7".
    std::string id() const;
};

struct DeckKeys {
    static DeckKeys of(const Screen& screen, const Context& context, bool overlay_open);

    std::vector<DeckKey> corner;  // Back or Pause if the screen has one, then the overlay's key
    std::vector<DeckKey> prompts;
    std::optional<DeckKey> main;
    std::vector<DeckKey> arrows;  // left, up, down, right; or none
    std::vector<DeckKey> throws;
    std::vector<DeckKey> digits;  // 1 to 9, 0, Erase and the main key; or none
    std::vector<DeckKey> letters;
};

}  // namespace sg
