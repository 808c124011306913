// The sealed hints. Until the first is on offer, their place holds what shaped this game.
#pragma once

#include <optional>

#include "scenes/screen.hpp"

namespace sg {

class ClueCards {
public:
    explicit ClueCards(const Context& context) : context_(context) {}

    // A hint costs a star, so it opens on the second press in a row. Returns whether the input was for one.
    bool handle(const Input& input);
    void draw(Canvas& canvas) const;

private:
    const VaultView& view() const { return context_.session.vault().view(); }
    void draw_card(Canvas& canvas, Clue clue) const;
    void draw_notes(Canvas& canvas) const;

    const Context& context_;
    std::optional<Clue> armed_;
};

}  // namespace sg
