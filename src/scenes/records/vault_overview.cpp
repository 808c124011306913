// The Vault page's overview: every law side by side, and the heist's progress.
#include <algorithm>

#include "scenes/records/vault_finishes.hpp"
#include "scenes/records/vault_pages.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

constexpr float laws_width = 748;

std::string_view icon_of(StatsGroup group) {
    return std::array{
        "bulb", "vault", "mask", "bell", "echo", "coin", "runner", "sliders"}[static_cast<int>(group)];
}

Rect law_row(Rect charts, int index) {
    return {charts.x, charts.y + 55 + 46 * real(index), laws_width, 46};
}

// Draws one safe of the heist as a stack of three lamps, one for each star.
void draw_star_stack(Canvas& canvas, Rect area, int stars) {
    const float pitch = area.h / most_stars;
    for (int star = 0; star < most_stars; ++star)
        canvas.panel({area.x, area.bottom() - pitch * real(star + 1), area.w, pitch - 2},
                     solid_panel(star < stars ? theme::gold : theme::raised, 3));
}

}  // namespace

std::optional<StatsGroup> VaultPage::group_charted_at(Vec2 pointer) const {
    const std::optional<int> row =
        pointed_item(pointer, all_stats_groups.size(), [](int index) { return law_row(charts, index); });
    return row && !group() && stats().games > 0 ? std::optional(all_stats_groups[*row]) : std::nullopt;
}

void VaultPage::draw_overview(Canvas& canvas, float grown) const {
    draw_laws(canvas, {charts.x, charts.y, laws_width, charts.h}, grown);
    draw_heist(canvas,
               {charts.x + laws_width + theme::gap, charts.y, charts.w - laws_width - theme::gap, charts.h},
               grown);
}

void VaultPage::draw_laws(Canvas& canvas, Rect card, float grown) const {
    const Catalogue& text = context.text;
    const Rect inside = draw_card(canvas, card, text("count.game", {{"count", stats().games}}));
    const float wins_x = inside.right() - 110;
    canvas.text(text("records.won"), {wins_x, card.y + 30}, caption(theme::muted, Align::Right));
    canvas.text(text("records.stars"), {inside.right(), card.y + 30}, caption(theme::muted, Align::Right));
    draw_finish_legend(canvas, text, {inside.right(), inside.bottom() - 10});
    int most = 1;
    for (const StatsGroup each : all_stats_groups) most = std::max(most, vault().stats(each).games);

    for (const StatsGroup each : all_stats_groups) {
        const VaultStats& law = vault().stats(each);
        const float y = law_row(charts, static_cast<int>(each)).centre().y;
        draw_with_icon(canvas, icon_of(each), text.in("shelf", id_of(each)), {inside.x, y},
                       plain(law.games > 0 ? theme::ink : theme::muted));
        std::array slices = finish_slices(law);
        for (Slice& slice : slices) slice.amount *= grown;
        draw_stacked_bar(canvas, {inside.x + 170, y - 12, inside.w - 420, 24}, slices, real(most));
        if (law.games == 0) continue;
        canvas.text(std::to_string(law.games), {inside.right() - 240, y}, caption());
        canvas.text(percent(rounded(static_cast<float>(100 * law.win_rate()))), {wins_x, y},
                    heavy(theme::body, theme::ink, Align::Right));
        canvas.text(std::to_string(counted_up(law.stars, grown)), {inside.right(), y},
                    heavy(theme::body, theme::gold, Align::Right));
    }
}

void VaultPage::draw_heist(Canvas& canvas, Rect card, float grown) const {
    const Catalogue& text = context.text;
    const Heist& heist = vault().heist();
    const HeistStars& best = vault().heist_stars();
    const int earned = stars_in(heist, best);

    const Rect inside = draw_card(canvas, card, text("vault.name.heist"));
    draw_with_icon(canvas, "star",
                   std::to_string(counted_up(earned, grown)) + " / " + std::to_string(most_stars_in(heist)),
                   {inside.right(), card.y + 30}, heavy(theme::body, theme::gold, Align::Right));
    const float pitch = inside.h / real(std::max<std::size_t>(4, heist.buildings.size()));
    float y = inside.y;
    for (const Building& building : heist.buildings) {
        const bool locked = earned < building.stars_needed;
        draw_fitted(canvas, text.in("heist.building", building.id), {inside.x, y + 18}, inside.w - 90,
                    plain(locked ? theme::muted : theme::ink));
        if (locked)
            draw_with_icon(canvas, "lock", std::to_string(building.stars_needed), {inside.right(), y + 18},
                           caption(theme::muted, Align::Right));
        const float width = (inside.w + 6) / real(building.safes.size());
        float x = inside.x;
        for (const HeistSafe& safe : building.safes)
            draw_star_stack(canvas, {std::exchange(x, x + width), y + 38, width - 6, pitch - 46},
                            counted_up(stars_on(safe, best), grown));
        y += pitch;
    }
}

}  // namespace sg
