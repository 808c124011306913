// Splits a long list into pages, and draws the page number between two arrows that the mouse can press.
#pragma once

#include "core/range.hpp"
#include "scenes/screen.hpp"

namespace sg {

struct Pager {
    int page_size = 1;
    Vec2 centre;

    // Returns the indexes on the page that has the focus.
    Range page(int focus, int count) const {
        const int first = focus - focus % page_size;
        return {first, std::min(first + page_size, count) - 1};
    }

    // Returns the focus after a turn of the wheel or a click on an arrow.
    int turned(const Input& input, int focus, int count) const {
        int by = input.along(Action::ScrollUp, Action::ScrollDown);
        for (const int side : {-1, 1})
            if (input.action == Action::Click && arrow(side).contains(input.pointer)) by = side;
        const int first = page(focus, count).low + by * page_size;
        return by != 0 && first >= 0 && first < count ? first : focus;
    }

    void draw(Canvas& canvas, int focus, int count) const {
        const int pages = (count + page_size - 1) / page_size;
        const int number = focus / page_size + 1;
        if (pages < 2) return;
        canvas.text(std::to_string(number) + " / " + std::to_string(pages), centre,
                    caption(theme::ink, Align::Centre));
        draw_icon(canvas, "left", arrow(-1).centre(), 22, number > 1 ? theme::player : theme::edge);
        draw_icon(canvas, "right", arrow(1).centre(), 22, number < pages ? theme::player : theme::edge);
    }

    Rect arrow(int side) const { return Rect::around(centre + Vec2{64 * real(side), 0}, 40); }
};

}  // namespace sg
