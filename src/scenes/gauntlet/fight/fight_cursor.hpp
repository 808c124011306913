// The fight screen's one focus, moved by the arrows, the d-pad or the mouse.
#pragma once

#include "scenes/gauntlet/fight/fight_layout.hpp"

namespace sg::gauntlet {

class FightCursor {
public:
    explicit FightCursor(const RunContext& run) : run_(run) {}

    // Returns nothing if there is no focus, or if its part has left the screen.
    std::optional<PlacedTarget> focus() const;
    // Returns the focus's index, if it is of this kind.
    std::optional<int> on(Target::Kind kind) const;
    // True if the focus has been pressed once, so that a second press acts.
    bool selected() const { return selected_; }

    void handle(const Input& input);
    void select() { selected_ = true; }
    void clear() { move_to(std::nullopt); }
    void draw(Canvas& canvas) const;

private:
    void move_to(std::optional<Target> target);
    // Without a focus, each direction leads straight to one group: habits, specials, the track or the throws.
    Target entry_toward(Vec2 way) const;

    const RunContext& run_;
    std::optional<Target> focus_;
    std::optional<Target> hovered_;
    bool selected_ = false;
};

}  // namespace sg::gauntlet
