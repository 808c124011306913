// The map's two panels: the stop in focus, and the act's boss.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

inline constexpr Rect boss_poster{956, 76, 300, 408};
inline constexpr Rect boss_portrait = Rect::around({boss_poster.x + 150, boss_poster.y + 112}, 160);

// The stake under `pointer` is explained.
void draw_stop_details(Canvas& canvas, const RunContext& run, const Node& node, int floor, Vec2 pointer);
void draw_boss_poster(Canvas& canvas, const RunContext& run, int boss, bool focused);

}  // namespace sg::gauntlet
