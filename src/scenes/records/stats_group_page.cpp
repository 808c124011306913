#include "scenes/records/stats_group_page.hpp"

#include "scenes/widgets/cycle.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

// The first chip is for all games.
constexpr int chip_count = static_cast<int>(all_stats_groups.size()) + 1;

std::optional<StatsGroup> group_on_chip(int chip) {
    return chip == 0 ? std::nullopt : std::optional(all_stats_groups[chip - 1]);
}

Rect group_chip(int chip) {
    constexpr float gap = 8;
    constexpr float pitch = (Page::area.w + gap) / chip_count;
    return {Page::area.x + pitch * real(chip), Page::area.y, pitch - gap, 40};
}

}  // namespace

StatsGroupPage::StatsGroupPage(const Context& ctx, const LiveVault& vault) : Page(ctx), vault_(vault) {
    show_group(std::nullopt);
}

void StatsGroupPage::show_group(std::optional<StatsGroup> group) {
    group_ = group;
    stats_ = vault_.stats(group);
    week_ = {};
    for (const Timestamp started : stats_.started) {
        const WeekHour when = local_week_hour(started);
        week_[when.weekday][when.hour] += 1;
    }
}

void StatsGroupPage::handle(const Input& input) {
    const int by = input.repeat ? 0 : input.along(Action::Up, Action::Down);
    int chip = ((group_ ? position_in(all_stats_groups, *group_) + 1 : 0) + by + chip_count) % chip_count;
    if (input.action == Action::Click)
        chip = pointed_item(input.pointer, chip_count, group_chip).value_or(chip);
    const std::optional<StatsGroup> charted =
        input.action == Action::Click ? group_charted_at(input.pointer) : std::nullopt;
    const std::optional<StatsGroup> chosen = charted ? charted : group_on_chip(chip);
    if (chosen == group_) return;
    context.audio.play(Sound::Move);
    show_group(chosen);
}

void StatsGroupPage::draw(Canvas& canvas, float grown) const {
    if (stats_.games == 0)
        draw_empty(canvas, "vault", "records.no_vaults", charts);
    else
        draw_charts(canvas, grown);
    for (int chip = 0; chip < chip_count; ++chip) {
        const std::optional<StatsGroup> each = group_on_chip(chip);
        const bool chosen = each == group_;
        canvas.panel(group_chip(chip),
                     chosen ? PanelStyle{theme::raised, theme::gold, 10} : PanelStyle{.radius = 10});
        canvas.text(context.text.in("shelf", each ? id_of(*each) : "all"), group_chip(chip).centre(),
                    caption(chosen ? theme::gold : theme::muted, Align::Centre));
    }
}

}  // namespace sg
