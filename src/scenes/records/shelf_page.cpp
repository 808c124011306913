#include "scenes/records/shelf_page.hpp"

#include "scenes/widgets/cycle.hpp"
#include "scenes/widgets/labels.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

Rect shelf_chip(Shelf shelf) {
    return {Page::area.x + 208 * real(static_cast<int>(shelf)), Page::area.y, 200, 40};
}

}  // namespace

ShelfPage::ShelfPage(const Context& ctx, const LiveVault& vault) : Page(ctx), vault_(vault) {
    const std::vector<VaultGame>& games = vault_.finished();
    if (!games.empty()) take_down(shelf_for(games.back().terms));
}

void ShelfPage::take_down(Shelf shelf) {
    shelf_ = shelf;
    stats_ = vault_.stats(shelf);
    week_ = {};
    for (const Timestamp started : stats_.started) {
        const WeekHour when = local_week_hour(started);
        week_[when.weekday][when.hour] += 1;
    }
}

void ShelfPage::handle(const Input& input) {
    Shelf chosen = cycled(all_shelves, shelf_, input.repeat ? 0 : input.along(Action::Up, Action::Down));
    for (const Shelf each : all_shelves)
        if (input.action == Action::Click && shelf_chip(each).contains(input.pointer)) chosen = each;
    if (chosen == shelf_) return;
    context.audio.play(Sound::Move);
    take_down(chosen);
}

void ShelfPage::draw(Canvas& canvas, float grown) const {
    if (stats_.games == 0)
        draw_empty(canvas, "vault", "records.no_vaults", charts);
    else
        draw_charts(canvas, grown);
    for (const Shelf each : all_shelves) {
        const bool chosen = each == shelf_;
        canvas.panel(shelf_chip(each),
                     chosen ? PanelStyle{theme::raised, theme::gold, 10} : PanelStyle{.radius = 10});
        canvas.text(context.text.in("shelf", id_of(each)), shelf_chip(each).centre(),
                    caption(chosen ? theme::gold : theme::muted, Align::Centre));
    }
}

}  // namespace sg
