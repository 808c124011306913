#include <algorithm>

#include "core/vault/solvers/liar.hpp"
#include "scenes/records/vault_pages.hpp"
#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/charts.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

// Returns one column for each count from index `first`. Drops empty columns at the end, but none up to index
// `least`.
std::vector<Column> histogram(std::span<const int> counts, std::span<const double> marks, int first,
                              int least) {
    std::vector<Column> columns;
    for (int index = first; index < std::ssize(counts); ++index)
        columns.push_back(
            {std::to_string(index), counts[index], marks.empty() ? 0 : static_cast<float>(marks[index])});
    while (std::ssize(columns) > least - first + 1 && columns.back().count == 0 && columns.back().mark == 0)
        columns.pop_back();
    return columns;
}

}  // namespace

void VaultPage::draw_charts(Canvas& canvas, float grown) const {
    const float right = charts.x + 356;
    draw_totals(canvas, {charts.x, charts.y, 340, charts.h}, grown);
    draw_attempts(canvas, {right, charts.y, 828, 264}, grown);
    draw_styles(canvas, {right, charts.y + 280, 406, 208}, grown);
    draw_abandoned(canvas, {right + 422, charts.y + 280, 406, 208}, grown);
}

void VaultPage::draw_totals(Canvas& canvas, Rect card, float grown) const {
    const Catalogue& text = context.text;
    const Rect inside = draw_card(canvas, card, text("count.game", {{"count", stats().games}}));
    const Vec2 centre{inside.centre().x, inside.y + 126};
    const std::array slices{Slice{real(stats().wins), theme::win},
                            Slice{real(stats().games - stats().wins), theme::loss}};
    draw_win_ring(canvas, centre, slices, rounded(static_cast<float>(100 * stats().win_rate())), grown);
    float y = inside.y + 288;
    const auto draw_row = [&](std::string_view icon, std::string_view id, const std::string& figure) {
        draw_with_icon(canvas, icon, text(id), {inside.x, y}, plain(theme::muted));
        canvas.text(figure, {inside.right(), std::exchange(y, y + 48)},
                    heavy(theme::body, theme::ink, Align::Right));
    };
    draw_row("vault", "records.mean_attempts",
             stats().wins > 0 ? format_decimal(stats().mean_attempts, 1) : "-");
    draw_row("clock", "records.mean_time", clock_text(static_cast<int>(stats().mean_seconds * 1000)));
    draw_row("star", "records.stars", std::to_string(counted_up(stats().stars, grown)));
}

void VaultPage::draw_attempts(Canvas& canvas, Rect card, float grown) const {
    const Rect inside = draw_card(canvas, card, context.text("records.attempts"));
    draw_with_icon(canvas, "draw", context.text("records.perfect"), {inside.right(), card.y + 30},
                   caption(theme::gold, Align::Right));
    const int par = group() == StatsGroup::Liar ? static_cast<int>(liar_shares().size()) - 1 : par_for(100);
    draw_columns(canvas, inside, histogram(stats().wins_by_attempts, stats().perfect_by_attempts, 1, par),
                 theme::player, grown);
}

void VaultPage::draw_styles(Canvas& canvas, Rect card, float grown) const {
    const Catalogue& text = context.text;
    const std::optional<Style> main = stats().main_style();
    const Rect inside =
        draw_card(canvas, card,
                  main ? text("records.main_style", {{"style", text.in("style", id_of(*main))}})
                       : text("records.no_style"));
    const int named = std::max(1, stats().styles[0] + stats().styles[1] + stats().styles[2]);
    for (const Style style : all_styles) {
        const float share = grown * real(stats().styles[static_cast<int>(style)]) / real(named);
        const float y = inside.y + 20 + 44 * real(static_cast<int>(style));
        canvas.text(text.in("style", id_of(style)), {inside.x, y}, plain(color_of(style)));
        draw_meter(canvas, {inside.x + 116, y - 7, inside.w - 186, 14}, share, color_of(style));
        canvas.text(percent(rounded(share * 100)), {inside.right(), y}, plain(theme::ink, Align::Right));
    }
}

void VaultPage::draw_abandoned(Canvas& canvas, Rect card, float grown) const {
    const Rect inside = draw_card(canvas, card, context.text("records.abandoned"));
    if (stats().abandoned == 0)
        canvas.text(context.text("records.never_abandoned"), inside.centre(),
                    plain(theme::ink, Align::Centre));
    else
        draw_columns(canvas, inside, histogram(stats().abandoned_after, {}, 0, 6), theme::machine, grown);
}

}  // namespace sg
