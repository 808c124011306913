#include "scenes/records/stats_group_page.hpp"

#include "scenes/widgets/cycle.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

Rect group_chip(StatsGroup group) {
    return {Page::area.x + 208 * real(static_cast<int>(group)), Page::area.y, 200, 40};
}

}  // namespace

StatsGroupPage::StatsGroupPage(const Context& ctx, const LiveVault& vault) : Page(ctx), vault_(vault) {
    const std::vector<VaultGame>& games = vault_.finished();
    if (games.empty()) return;
    if (const std::optional<StatsGroup> last = stats_group_of(games.back().terms)) show_group(*last);
}

void StatsGroupPage::show_group(StatsGroup group) {
    group_ = group;
    stats_ = vault_.stats(group);
    week_ = {};
    for (const Timestamp started : stats_.started) {
        const WeekHour when = local_week_hour(started);
        week_[when.weekday][when.hour] += 1;
    }
}

void StatsGroupPage::handle(const Input& input) {
    StatsGroup chosen =
        cycled(all_stats_groups, group_, input.repeat ? 0 : input.along(Action::Up, Action::Down));
    for (const StatsGroup each : all_stats_groups)
        if (input.action == Action::Click && group_chip(each).contains(input.pointer)) chosen = each;
    if (chosen == group_) return;
    context.audio.play(Sound::Move);
    show_group(chosen);
}

void StatsGroupPage::draw(Canvas& canvas, float grown) const {
    if (stats_.games == 0)
        draw_empty(canvas, "vault", "records.no_vaults", charts);
    else
        draw_charts(canvas, grown);
    for (const StatsGroup each : all_stats_groups) {
        const bool chosen = each == group_;
        canvas.panel(group_chip(each),
                     chosen ? PanelStyle{theme::raised, theme::gold, 10} : PanelStyle{.radius = 10});
        canvas.text(context.text.in("shelf", id_of(each)), group_chip(each).centre(),
                    caption(chosen ? theme::gold : theme::muted, Align::Centre));
    }
}

}  // namespace sg
