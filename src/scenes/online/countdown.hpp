// Shows which player an online room is waiting for, and the time left.
#pragma once

#include "scenes/screen.hpp"
#include "session/online/live_online.hpp"

namespace sg {

// Draws the countdown, centred at height `y`. Draws nothing if the room is not waiting.
inline void draw_countdown(Canvas& canvas, const Catalogue& text, const OnlineView& view, float y) {
    if (!view.countdown) return;
    const auto [wait, seconds] = *view.countdown;
    const std::string words =
        text.in("online.countdown", id_of(wait), {{"name", view.bout.seats[1].name}, {"number", seconds}});
    const bool urgent = wait >= OnlineWait::RivalAway || seconds <= 10;
    const Rect bubble = Rect::around({stage.w / 2, y}, canvas.text_width(words, plain()) + 76, 44);
    canvas.panel(bubble, urgent ? lit_panel(theme::draw) : PanelStyle{});
    draw_with_icon(canvas, "clock", words, bubble.centre(),
                   plain(urgent ? theme::ink : theme::muted, Align::Centre));
}

}  // namespace sg
