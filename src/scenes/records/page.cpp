#include "scenes/records/page.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

void Page::draw_empty(Canvas& canvas, std::string_view icon, std::string_view message_id) const {
    canvas.panel(area, {});
    draw_icon(canvas, icon, area.centre() - Vec2{0, 60}, 112, theme::edge);
    draw_paragraph(canvas, context.text(message_id), Rect::around(area.centre() + Vec2{0, 56}, 760, 80),
                   plain(theme::muted, Align::Centre));
}

}  // namespace sg
