#include "scenes/gauntlet/score_table.hpp"

#include "scenes/widgets/charts.hpp"
#include "scenes/widgets/labels.hpp"
#include "text/locale.hpp"

namespace sg::gauntlet {

void draw_result_row(Canvas& canvas, const Catalogue& text, const RunResult& run, Rect row, Color tint) {
    const float y = row.centre().y;
    canvas.text(run.initials.empty() ? "- - -" : run.initials, {row.x + 42, y},
                heavy(theme::body, run.initials.empty() ? theme::muted : theme::ink));
    canvas.text(std::to_string(run.score), {row.x + 214, y}, heavy(theme::large, tint, Align::Right));
    const std::string reach =
        text(run.won ? "lobby.won" : "lobby.reached", {{"act", run.act + 1}, {"tier", run.setup.tier + 1}});
    draw_with_icon(canvas, run.won ? "crown" : "skull", reach, {row.x + 236, y},
                   caption(run.won ? theme::gold : theme::muted));
    if (run.setup.kind != RunKind::Fresh)
        draw_icon(canvas, run.setup.kind == RunKind::Daily ? "calendar" : "seed", {row.right() - 138, y}, 24,
                  theme::muted);
    canvas.text(format_date(run.at), {row.right(), y}, caption(theme::muted, Align::Right));
}

void draw_score_table(Canvas& canvas, const Catalogue& text, const Progress& progress, Rect card) {
    const Rect inside = draw_card(canvas, card, text("lobby.scores"));
    if (progress.high_scores.empty()) {
        canvas.sprite("gauntlet/trophy", Rect::around(inside.centre() - Vec2{0, 50}, 300), {});
        canvas.text(text("lobby.no_scores"), inside.centre() + Vec2{0, 150},
                    plain(theme::muted, Align::Centre));
        return;
    }
    canvas.text(text("lobby.totals", {{"wins", progress.wins}, {"count", progress.runs}}),
                {inside.right(), card.y + 30}, caption(theme::muted, Align::Right));
    const float pitch = inside.h / Progress::table_size;
    for (int index = 0; index < Progress::table_size; ++index) {
        const Rect row{inside.x, inside.y + pitch * real(index), inside.w, pitch};
        const bool taken = index < std::ssize(progress.high_scores);
        const Color tint = index == 0 ? theme::gold : theme::player;
        canvas.fill({row.x, row.y, row.w, 1}, theme::raised);
        canvas.text(std::to_string(index + 1), {row.x + 24, row.centre().y},
                    heavy(theme::body, taken ? tint : theme::edge, Align::Right));
        if (taken) draw_result_row(canvas, text, progress.high_scores[index], row, tint);
    }
}

}  // namespace sg::gauntlet
