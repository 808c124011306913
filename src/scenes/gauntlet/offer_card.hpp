// Draws one card of a draft or a shop.
#pragma once

#include "scenes/gauntlet/card_face.hpp"

namespace sg::gauntlet {

inline constexpr Vec2 offer_card_size{384, 456};

void draw_card_emblem(Canvas& canvas, const RunContext& run, const Hero& hero, const Card& card, Color tint,
                      Rect area);
void draw_offer_card(Canvas& canvas, const RunContext& run, const Hero& hero, const Card& card, Rect area,
                     bool focused);

}  // namespace sg::gauntlet
