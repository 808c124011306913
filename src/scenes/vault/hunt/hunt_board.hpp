// The two pictures of 1-100 in Set the safe: the grid, which shows the plan, and the bar, which shows the
// hunt.
#pragma once

#include <optional>
#include <span>

#include "core/vault/hunt/hunt.hpp"
#include "engine/canvas.hpp"

namespace sg {

inline constexpr Rect hunt_grid{540, 80, 436, 396};

struct HuntBoard {
    int secret = 0;   // being dialled, or set
    int pointed = 0;  // under the mouse
    std::span<const int> guesses;
    std::span<const HuntRound> earlier;  // rounds of this match, whose secrets are marked
    const HuntPlan* plan = nullptr;      // only once the seal is open
    float plan_shown = 0;                // 0 to 1, as the plan sweeps up the grid
    // The ends of the numbers that the guesses have left. They are fractions while they move.
    float low = hunt_range.low;
    float high = hunt_range.high;
};

// Returns the look of a number that the plan covers.
PanelStyle planned_tile(float radius);
// Returns a number's cell. The rows count upwards, so that Up on the dial moves up the grid.
Rect hunt_cell(int number);
// Returns the number under the pointer, on the grid or on the bar.
std::optional<int> hunt_number_at(Vec2 pointer);
void draw_hunt_grid(Canvas& canvas, const HuntBoard& board);
void draw_hunt_bar(Canvas& canvas, const HuntBoard& board);

}  // namespace sg
