// The coach's panel during play. It shows the player's guessing style, or how many guesses perfect play
// needs.
#pragma once

#include "core/vault/coach.hpp"
#include "scenes/screen.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class CoachCorner {
public:
    CoachCorner(const Context& context, const LiveVault& vault) : context_(context), vault_(vault) {}

    // Updates the panel. Call after each change to the game.
    void refresh();
    void step();
    void draw(Canvas& canvas) const;

private:
    void draw_styles(Canvas& canvas) const;
    void draw_solver(Canvas& canvas) const;

    const Context& context_;
    const LiveVault& vault_;
    StyleReading reading_;
    std::optional<double> entropy_;
    Review review_;
    std::array<Glide, 3> shown_{Glide(0, 8), Glide(0, 8), Glide(0, 8)};
};

}  // namespace sg
