// How a touch screen is shared between the stage, a magnified part of it, the overlay and the keys.
#pragma once

#include "scenes/touch/deck_keys.hpp"

namespace sg {

// A phone is 624 deck units across its short side, which makes the theme's type sizes readable on it.
inline constexpr float points_a_deck_unit = 0.625F;
// The least width and height of a key, in deck units. It is 45 points.
inline constexpr float thumb_size = 72;

// Everything is in deck units. A part that is not shown has no width.
struct TouchLayout {
    // Held upright, the stage is across the top, the lens is under it and the keys are under that. Held
    // sideways, the keys are on both sides of the stage.
    static TouchLayout of(Vec2 screen, const DeckKeys& keys, bool overlay_open);

    const DeckKey* key_near(Vec2 point) const;

    Rect stage_view;  // the stage is centred in this, and its backdrop fills it
    Rect stage;
    Rect lens;
    Rect deck;  // the body that the keys sit on, unless they float over the backdrop
    Rect panel;
    Rect graph;
    std::vector<DeckKey> keys;
};

// Returns how far a point is outside an area, or 0 if it is inside.
float distance_to(Rect area, Vec2 point);

}  // namespace sg
