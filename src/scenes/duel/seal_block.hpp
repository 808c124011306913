// Draws a seal: its emblem, and its hash in aligned columns that are easy to compare by eye.
#pragma once

#include <string_view>

#include "scenes/widgets/labels.hpp"

namespace sg {

// Draws a wax seal with a lock on it. As it opens, it swells and loses its wax.
inline void draw_seal_emblem(Canvas& canvas, Vec2 centre, float opened) {
    const float swell = canvas.look().reduced_motion ? 0 : 32 * opened * (1 - opened);
    const Color wax = blend(theme::gold, theme::ground, opened);
    canvas.panel(Rect::around(centre, 34 + swell),
                 {wax, theme::gold, 17 + swell / 2, theme::gold.faded(0.35F)});
    draw_icon(canvas, opened > 0 ? "unlock" : "lock", centre, 22,
              opened > 0.5F ? theme::gold : theme::ground);
}

// Draws lines of `per_line` digits in groups of eight, centred on `centre`. Each digit is drawn separately,
// so that the columns line up and a new hash needs no new texture.
inline void draw_hash(Canvas& canvas, std::string_view hash, Vec2 centre, int per_line, Color color) {
    constexpr float pitch = 14;
    constexpr float line_pitch = 21;
    constexpr int group = 8;
    const auto x_of = [](int column) {
        const int gaps = column / group;
        return pitch * (real(column) + 0.6F * real(gaps));
    };
    const int lines = static_cast<int>(hash.size()) / per_line;
    const Vec2 first = centre - Vec2{x_of(per_line - 1), line_pitch * real(lines - 1)} * 0.5F;
    for (int index = 0; index < std::ssize(hash); ++index) {
        const int line = index / per_line;
        canvas.text(hash.substr(index, 1), first + Vec2{x_of(index % per_line), line_pitch * real(line)},
                    cramped(caption(color, Align::Centre)));
    }
}

}  // namespace sg
