#include "scenes/records/page.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

void Page::draw_empty(Canvas& canvas, std::string_view icon, std::string_view message_id, Rect where) const {
    canvas.panel(where, {});
    draw_icon(canvas, icon, where.centre() - Vec2{0, 60}, 112, theme::edge);
    draw_paragraph(canvas, context.text(message_id), Rect::around(where.centre() + Vec2{0, 56}, 760, 80),
                   plain(theme::muted, Align::Centre));
}

void Page::draw_win_ring(Canvas& canvas, Vec2 centre, std::span<const Slice> slices, int win_percent,
                         float grown) const {
    draw_ring(canvas, centre, 126, slices, grown);
    canvas.text(percent(counted_up(win_percent, grown)), centre - Vec2{0, 10},
                heavy(theme::banner, theme::ink, Align::Centre));
    canvas.text(context.text("records.win_rate"), centre + Vec2{0, 40}, caption(theme::muted, Align::Centre));
}

}  // namespace sg
