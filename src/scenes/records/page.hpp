// One tab of Records.
#pragma once

#include "scenes/hands/rule_art.hpp"
#include "scenes/screen.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg {

inline int counted_up(int number, float grown) {
    return grown >= 1 ? number : rounded(real(number) * grown);
}

class Page {
public:
    static constexpr Rect area{theme::margin, 112, stage.w - 2 * theme::margin, 540};

    explicit Page(const Context& ctx) : context(ctx) {}
    virtual ~Page() = default;

    virtual std::string_view title_id() const = 0;
    // True if the page's content depends on the chosen rule set.
    virtual bool is_by_rule_set() const { return true; }
    virtual std::vector<Hint> hints() const { return {}; }
    virtual void handle(const Input& /*input*/) {}
    // True if the page itself handles a move left (-1) or right (1). If not, the move changes the tab.
    virtual bool can_move(int /*across*/) const { return false; }
    virtual void step() {}
    // Draws the page. `grown` runs from 0 to 1 as the page appears, to animate bars and numbers.
    virtual void draw(Canvas& canvas, float grown) const = 0;

protected:
    std::string percent(int number) const { return context.text("unit.percent", {{"number", number}}); }

    // Draws the message of an empty page, which tells the player how to get some records.
    void draw_empty(Canvas& canvas, std::string_view icon, std::string_view message_id,
                    Rect where = area) const {
        canvas.panel(where, {});
        draw_icon(canvas, icon, where.centre() - Vec2{0, 60}, 112, theme::edge);
        draw_paragraph(canvas, context.text(message_id), Rect::around(where.centre() + Vec2{0, 56}, 760, 80),
                       plain(theme::muted, Align::Centre));
    }

    void draw_win_ring(Canvas& canvas, Vec2 centre, std::span<const Slice> slices, int win_percent,
                       float grown) const {
        draw_ring(canvas, centre, 126, slices, grown);
        canvas.text(percent(counted_up(win_percent, grown)), centre - Vec2{0, 10},
                    heavy(theme::banner, theme::ink, Align::Centre));
        canvas.text(context.text("records.win_rate"), centre + Vec2{0, 40},
                    caption(theme::muted, Align::Centre));
    }

    const Context& context;
};

}  // namespace sg
