#include "scenes/records/achievements_page.hpp"

#include "scenes/widgets/cycle.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

constexpr int award_count = static_cast<int>(achievement_ids.size());
constexpr std::array<std::string_view, award_count> award_icons{
    "duel",   "rematch", "map",   "chart",  "flame", "flag",    "signal",   "people", "eye",  "mask",
    "dice",   "crown",   "wheel", "unlock", "star",  "warning", "calendar", "bell",   "echo", "coin",
    "runner", "home",    "chest", "lock",   "book",  "spark",   "sword",    "skull",  "bulb", "trophy"};

constexpr int awards_a_column = 10;

Rect award_row(int index) {
    const int column = index / awards_a_column;
    return {Page::area.x + 272 * real(column), Page::area.y + 54.5F * real(index % awards_a_column), 264, 49};
}

}  // namespace

bool AchievementsPage::can_move(int across) const {
    const int column = focus_ / awards_a_column + across;
    return column >= 0 && column * awards_a_column < award_count;
}

void AchievementsPage::handle(const Input& input) {
    const int across = input.along(Action::Left, Action::Right);
    const int beside =
        can_move(across) ? std::min(focus_ + across * awards_a_column, award_count - 1) : focus_;
    const int stepped = (beside + input.along(Action::Up, Action::Down) + award_count) % award_count;
    context.focus_on(focus_, pointed_item(input.pointer, award_count, award_row).value_or(stepped));
}

void AchievementsPage::draw(Canvas& canvas, float grown) const {
    const Catalogue& text = context.text;
    int earned = 0;
    for (int index = 0; index < award_count; ++index) {
        const Rect row = award_row(index);
        const bool has = achievements_.earned_at(achievement_ids[index]).has_value();
        earned += has ? 1 : 0;
        canvas.panel(row, index == focus_ ? focus_panel : PanelStyle{});
        draw_medal(canvas, index, {row.x + 27, row.centre().y}, 38);
        draw_fitted(canvas, text.in("award.name", achievement_ids[index]), {row.x + 54, row.centre().y},
                    row.w - 60, heavy(theme::small, has ? theme::ink : theme::muted));
    }

    const std::string_view id = achievement_ids[focus_];
    const std::optional<Timestamp> at = achievements_.earned_at(id);
    const Rect inside = draw_card(canvas, {area.x + 824, area.y, 360, area.h},
                                  text("award.count", {{"earned", earned}, {"count", award_count}}));
    const float middle = inside.centre().x;
    draw_meter(canvas, {inside.x, inside.y, inside.w, 12}, grown * real(earned) / award_count, theme::gold);
    draw_medal(canvas, focus_, {middle, inside.y + 120}, 164);
    draw_fitted(canvas, text.in("award.name", id), {middle, inside.y + 240}, inside.w,
                heavy(theme::large, theme::gold, Align::Centre));
    draw_paragraph(canvas, text.in("award.how", id), {inside.x, inside.y + 264, inside.w, 168},
                   plain(theme::ink, Align::Centre));
    canvas.text(at ? text("award.earned", {{"date", format_date(*at)}}) : text("award.not_yet"),
                {middle, inside.bottom() - 12}, caption(theme::muted, Align::Centre));
}

void AchievementsPage::draw_medal(Canvas& canvas, int index, Vec2 centre, float size) const {
    const bool has = achievements_.earned_at(achievement_ids[index]).has_value();
    canvas.panel(Rect::around(centre, size),
                 has ? PanelStyle{theme::gold, theme::ink, size / 2, theme::gold.faded(0.4F)}
                     : PanelStyle{theme::ground, theme::edge, size / 2});
    draw_icon(canvas, award_icons[index], centre, size * 0.6F, has ? theme::ground : theme::unchosen);
}

}  // namespace sg
