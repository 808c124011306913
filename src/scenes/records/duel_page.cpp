#include "scenes/records/duel_page.hpp"

#include <algorithm>

#include "text/locale.hpp"

namespace sg {
namespace {

constexpr Rect throws_area{Page::area.x + 356, Page::area.y, Page::area.w - 356, 308};

}  // namespace

DuelPage::DuelPage(const Context& ctx, const LiveDuel& duel, const Records& records)
    : Page(ctx), duel_(duel), records_(records), throws_(ctx, duel, records, throws_area) {}

std::vector<Hint> DuelPage::hints() const {
    const Match& match = duel_.match();
    std::vector<Hint> hints{
        {Action::Confirm, match.rounds > 0 && !match.winner() ? "hint.rules_anew" : "hint.rules"}};
    if (throws_.has_focus()) hints.insert(hints.begin(), {Action::Down, "hint.gesture"});
    return hints;
}

void DuelPage::handle(const Input& input) {
    throws_.handle(input);
    if (input.action == Action::Confirm) context.open(route::Rules{});
}

void DuelPage::draw(Canvas& canvas, float grown) const {
    if (!records_.duel().last_played) {
        draw_empty(canvas, "chart", "records.no_rounds");
        return;
    }
    const float right = throws_area.x;
    draw_outcomes(canvas, {area.x, area.y, 340, area.h}, grown);
    throws_.draw(canvas, grown);
    draw_streak(canvas, {right, area.y + 324, 280, 216}, grown);
    draw_lead(canvas, {right + 296, area.y + 324, area.right() - right - 296, 216});
}

void DuelPage::draw_outcomes(Canvas& canvas, Rect card, float grown) const {
    const Tally total = records_.duel().total();
    const Rect inside = draw_card(canvas, card, context.text("count.round", {{"count", total.rounds()}}));
    const Vec2 centre{inside.centre().x, inside.y + 134};
    draw_win_ring(canvas, centre, slices_of(total, 1), total.win_percent(), grown);
    for (const Outcome outcome : all_outcomes) {
        const float y = inside.y + 304 + 40 * real(index_of(outcome));
        draw_with_icon(canvas, id_of(outcome), context.text.in("records.outcomes", id_of(outcome)),
                       {inside.x, y}, plain(color_of(outcome)));
        canvas.text(std::to_string(counted_up(total.count(outcome), grown)), {inside.right(), y},
                    heavy(theme::body, theme::ink, Align::Right));
    }
    canvas.text(context.text("records.last_played", {{"date", format_date(*records_.duel().last_played)}}),
                {inside.centre().x, inside.bottom() - 14}, caption(theme::muted, Align::Centre));
}

void DuelPage::draw_streak(Canvas& canvas, Rect card, float grown) const {
    const DuelStats& stats = records_.duel();
    const Rect inside = draw_card(canvas, card, context.text("records.streak"));
    const auto draw_row = [&](float y, std::string_view icon, std::string_view label_id, int length,
                              Color color) {
        draw_with_icon(canvas, icon, context.text(label_id), {inside.x, y}, plain(color));
        canvas.text(std::to_string(counted_up(length, grown)), {inside.right(), y},
                    heavy(theme::large, theme::ink, Align::Right));
        draw_meter(canvas, {inside.x, y + 22, inside.w, 12},
                   grown * real(length) / real(std::max(stats.best_streak, 1)), color);
    };
    draw_row(inside.y + 20, "flame", "records.current", stats.streak, theme::player);
    draw_row(inside.y + 96, "trophy", "records.best", stats.best_streak, theme::gold);
}

void DuelPage::draw_lead(Canvas& canvas, Rect card) const {
    const std::vector<float> lead = running_lead(records_.recent());
    const Rect inside =
        draw_card(canvas, card, context.text("records.lead", {{"count", static_cast<int>(lead.size()) - 1}}));
    const int high = std::max(2, rounded(std::ranges::max(lead)));
    const int low = std::min(-2, rounded(std::ranges::min(lead)));
    draw_line_chart(canvas, inside,
                    {.values = lead,
                     .low = real(low),
                     .high = real(high),
                     .low_label = std::to_string(low),
                     .high_label = std::string("+").append(std::to_string(high))});
}

}  // namespace sg
