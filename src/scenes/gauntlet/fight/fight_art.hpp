// The small pictures and figures that several parts of the fight screen draw.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

inline constexpr Color suspicion_tint = Color::hex(0xC9A2FF);

Color tint_of(Stake stake);
void draw_stake(Canvas& canvas, Stake stake, Vec2 centre, float size);
// Returns the icon of the mark at which the form begins.
std::string_view icon_for(const Form& form);
// Returns a number of at most four characters.
std::string short_figure(int number);
// Draws a suspicion meter that holds `now`, with the change to `after` picked out.
void draw_pips(Canvas& canvas, Rect area, int length, int now, int after, Color color);

// The source of damage that is being paid out now.
struct Jump {
    std::optional<Origin> origin;
    float height = 0;  // 0 to 1

    Transform of(Origin source, Rect area) const {
        const float lift = origin == source ? height : 0;
        return {.offset = {0, -12 * lift},
                .scale = 1 + std::min(0.5F, 20 / area.w) * lift,
                .pivot = area.centre()};
    }
};

}  // namespace sg::gauntlet
