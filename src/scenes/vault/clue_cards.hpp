// The hint cards. Until the first is offered, their area explains how the difficulty was adapted.
#pragma once

#include <optional>

#include "scenes/screen.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class ClueCards {
public:
    ClueCards(const Context& context, LiveVault& vault) : context_(context), vault_(vault) {}

    // Opens a hint on the second press in a row, because a hint costs a star. Returns true if it used the
    // input.
    bool handle(const Input& input);
    // Returns a prompt for the halving suggestion while it is on offer, since its line is too thin for a
    // thumb.
    std::vector<Hint> halving_hint() const;
    void draw(Canvas& canvas) const;
    // Draws the offer of the halving suggestion, where the suggestion itself would be.
    void draw_halving(Canvas& canvas) const;

private:
    const VaultView& view() const { return vault_.view(); }
    void draw_card(Canvas& canvas, Clue clue) const;
    void draw_notes(Canvas& canvas) const;

    const Context& context_;
    LiveVault& vault_;
    std::optional<Clue> armed_;
};

}  // namespace sg
