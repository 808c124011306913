#include <algorithm>

#include "scenes/records/vault_pages.hpp"
#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg {
namespace {

// Returns the colour of a heat map cell. Even a count of one looks different from zero.
Color heat_color(int count, int most, float grown) {
    return count == 0 ? theme::ground : blend(theme::edge, theme::player, grown * real(count) / real(most));
}

// Returns the icon for a style. Each has its own shape, so that the player need not rely on colour.
std::string_view style_mark(std::optional<Style> style) {
    return style ? std::array{"ps_circle", "ps_square", "ps_triangle"}[static_cast<int>(*style)] : "ps_cross";
}

}  // namespace

void VaultMapsPage::draw_charts(Canvas& canvas, float grown) const {
    draw_week(canvas, {charts.x, charts.y, 728, 304}, grown);
    draw_guesses(canvas, {charts.x, charts.y + 320, 728, 168}, grown);
    draw_clusters(canvas, {charts.x + 744, charts.y, 440, charts.h});
}

void VaultMapsPage::draw_week(Canvas& canvas, Rect card, float grown) const {
    const Rect inside = draw_card(canvas, card, context.text("records.week"));
    const Week& games = week();
    int most = 1;
    for (const auto& hours : games) most = std::max(most, std::ranges::max(hours));
    const float left = inside.x + 56;
    for (int day = 0; day < 7; ++day) {
        const float y = inside.y + 29 * real(day);
        canvas.text(context.text.in("weekday", std::to_string(day + 1)), {inside.x, y + 13}, caption());
        for (int hour = 0; hour < 24; ++hour)
            canvas.fill({left + 26 * real(hour), y, 23, 26}, heat_color(games[day][hour], most, grown));
    }
    for (int hour = 0; hour < 24; hour += 3)
        canvas.text(std::to_string(hour), {left + 26 * real(hour) + 11, inside.bottom() - 8},
                    caption(theme::muted, Align::Centre));
}

void VaultMapsPage::draw_guesses(Canvas& canvas, Rect card, float grown) const {
    const Rect inside =
        draw_card(canvas, card, context.text("records.guess_map", {{"count", stats().guesses}}));
    const float pitch = inside.w / VaultStats::heat_map_bins;
    const int most = std::ranges::max(stats().guess_heat);
    float x = inside.x;
    for (const int count : stats().guess_heat)
        canvas.fill({std::exchange(x, x + pitch), inside.y, pitch - 2, 60}, heat_color(count, most, grown));
    canvas.text(context.text("options.low"), {inside.x, inside.bottom() - 10}, caption());
    canvas.text(context.text("options.high"), {inside.right(), inside.bottom() - 10},
                caption(theme::muted, Align::Right));
}

void VaultMapsPage::draw_clusters(Canvas& canvas, Rect card) const {
    const Catalogue& text = context.text;
    const Rect inside = draw_card(canvas, card, text("records.clusters"));
    const Rect plot{inside.x, inside.y, inside.w, inside.h - 76};
    canvas.panel(plot, solid_panel(theme::ground, 8));
    canvas.text(text("records.big_steps"), {plot.centre().x, plot.y + 18},
                caption(theme::muted, Align::Centre));
    canvas.text(text("records.small_steps"), {plot.centre().x, plot.bottom() - 18},
                caption(theme::muted, Align::Centre));
    canvas.text(text("records.middle"), {plot.x, plot.bottom() + 18}, caption());
    canvas.text(text("records.ends"), {plot.right(), plot.bottom() + 18},
                caption(theme::muted, Align::Right));
    const Rect field = plot.grown(-18);
    for (const StylePoint& point : stats().points)
        draw_icon(canvas, style_mark(point.style),
                  {field.x + field.w * point.off_centre, field.bottom() - field.h * point.stride}, 18,
                  point.style ? color_of(*point.style) : theme::muted);
    for (const Style style : all_styles)
        draw_with_icon(canvas, style_mark(style), text.in("style", id_of(style)),
                       {inside.x + 134 * real(static_cast<int>(style)), inside.bottom() - 14},
                       caption(color_of(style)));
}

}  // namespace sg
