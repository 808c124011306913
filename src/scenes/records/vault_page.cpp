#include <algorithm>

#include "core/vault/solvers/liar.hpp"
#include "scenes/records/vault_finishes.hpp"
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
    if (!group()) {
        draw_overview(canvas, grown);
        return;
    }
    const bool classic = group() == StatsGroup::WithHints || group() == StatsGroup::WithoutHints;
    const float right = charts.x + 356;
    draw_totals(canvas, {charts.x, charts.y, 340, charts.h}, grown);
    if (classic || group() == StatsGroup::Liar) {
        draw_costs(canvas, {right, charts.y, 300, 264}, grown);
        draw_attempts(canvas, {right + 316, charts.y, 512, 264}, grown);
    } else {
        draw_costs(canvas, {right, charts.y, 828, 264}, grown);
    }
    const Rect below{right, charts.y + 280, 406, 208};
    classic ? draw_styles(canvas, below, grown) : draw_star_shares(canvas, below, grown);
    draw_abandoned(canvas, {right + 422, charts.y + 280, 406, 208}, grown);
}

void VaultPage::draw_totals(Canvas& canvas, Rect card, float grown) const {
    const Catalogue& text = context.text;
    const Rect inside = draw_card(canvas, card, text("count.game", {{"count", stats().games}}));
    draw_with_icon(canvas, "star", std::to_string(counted_up(stats().stars, grown)),
                   {inside.right(), card.y + 30}, heavy(theme::body, theme::gold, Align::Right));
    const Vec2 centre{inside.centre().x, inside.y + 126};
    draw_win_ring(canvas, centre, finish_slices(stats()),
                  rounded(static_cast<float>(100 * stats().win_rate())), grown);
    float y = inside.y + 282;
    const auto draw_row = [&](std::string_view icon, std::string_view id, const std::string& figure) {
        draw_with_icon(canvas, icon, text(id), {inside.x, y}, caption());
        canvas.text(figure, {inside.right(), std::exchange(y, y + 39)},
                    heavy(theme::body, theme::ink, Align::Right));
    };
    const bool coins = group() == StatsGroup::Toll;
    const WinCosts& costs = coins ? stats().coin_costs : stats().attempt_costs;
    const auto mean = [&](double cost) { return costs.wins > 0 ? format_decimal(cost, coins ? 0 : 1) : "-"; };
    draw_row("shield", "records.sound", percent(rounded(static_cast<float>(100 * stats().sound_rate()))));
    draw_row(coins ? "coin" : "vault", coins ? "records.mean_coins" : "records.mean_attempts",
             mean(costs.mean_spent()));
    draw_row("flag", "records.mean_par", mean(costs.mean_par()));
    draw_row("clock", "records.mean_time", clock_text(static_cast<int>(stats().mean_seconds * 1000)));
}

// Each column is one game. Its height is its cost as a share of its own par, so that one line marks every
// par.
void VaultPage::draw_costs(Canvas& canvas, Rect card, float grown) const {
    constexpr float tallest = 1.5F;
    const Rect inside = draw_card(canvas, card, context.text("records.costs"));
    const bool wide = card.w > 600;
    if (wide) draw_finish_legend(canvas, context.text, {inside.right(), card.y + 30});
    const std::size_t slots = wide ? 12 : 6;
    const std::span<const GameCost> games =
        std::span(stats().costs).last(std::min(slots, stats().costs.size()));
    const Rect plot{inside.x, inside.y, inside.w - 56, inside.h - 54};
    const float pitch = plot.w / real(slots);
    float x = plot.x + pitch / 2;
    for (const GameCost& game : games) {
        const float share = std::clamp(real(game.spent) / real(std::max(1, game.par)), 0.04F, tallest);
        const float height = grown * plot.h * share / tallest;
        canvas.fill({x - pitch * 0.3F, plot.bottom() - height, pitch * 0.6F, height}, color_of(game.finish));
        canvas.text(std::to_string(game.spent), {x, plot.bottom() + 18}, caption(theme::ink, Align::Centre));
        draw_icon(canvas, icon_of(game.finish), {x, plot.bottom() + 44}, 18, color_of(game.finish));
        x += pitch;
    }
    const float par_y = plot.bottom() - plot.h / tallest;
    canvas.fill({plot.x, plot.bottom(), plot.w, 2}, theme::edge);
    canvas.fill({plot.x, par_y - 1, plot.w, 3}, theme::gold);
    canvas.text(context.text("records.par"), {inside.right(), par_y}, caption(theme::gold, Align::Right));
}

void VaultPage::draw_star_shares(Canvas& canvas, Rect card, float grown) const {
    const Rect inside = draw_card(canvas, card, context.text("records.by_stars"));
    for (int stars = most_stars; stars > 0; --stars) {
        const int wins = stats().wins_by_stars[stars];
        const float y = inside.y + 20 + 44 * real(most_stars - stars);
        for (int star = 0; star < most_stars; ++star)
            draw_icon(canvas, "star", {inside.x + 14 + 30 * real(star), y}, 26,
                      star < stars ? theme::gold : theme::raised);
        draw_meter(canvas, {inside.x + 116, y - 7, inside.w - 186, 14},
                   grown * real(wins) / real(std::max(1, stats().wins)), theme::gold);
        canvas.text(std::to_string(wins), {inside.right(), y}, plain(theme::ink, Align::Right));
    }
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
