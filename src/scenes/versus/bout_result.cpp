#include "scenes/versus/bout_result.hpp"

#include "core/opponents/roster.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/versus/quirk_view.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg {
namespace {

std::string verdict_words(const Catalogue& text, const Bout& bout, const Verdict& verdict) {
    if (!verdict.easier) return text("verdict.level");
    const Legibility& read = verdict.seats[*verdict.easier];
    const std::string name = name_in(text, bout, *verdict.easier);
    if (read.certainty == Certainty::None) return text("verdict.no_habit", {{"name", name}});
    const bool sure = verdict.rounds >= Verdict::sure_from && read.certainty == Certainty::Tell;
    std::string how = quirk_words(text, *bout.rules, read);
    // A guest's habit is counted over the evening, so it may cover more rounds than the bars do.
    if (bout.seats[*verdict.easier].guest != 0) how = text("verdict.tonight", {{"how", how}});
    return text(sure ? "verdict.sure" : "verdict.early", {{"name", name}, {"how", how}});
}

}  // namespace

void draw_verdict(Canvas& canvas, const Catalogue& text, const Bout& bout, const Verdict& verdict,
                  Rect card) {
    const std::array colors = seat_colors(bout.seats);
    canvas.panel(card, {.border = theme::machine});
    draw_face(canvas, oracle_id, verdict.easier ? Mood::Smug : Mood::Thinking,
              {card.x + 8, card.y + 14, 160, 160});
    draw_paragraph(canvas, verdict_words(text, bout, verdict), {card.x + 176, card.y + 10, card.w - 192, 170},
                   plain());
    draw_fitted(canvas, text("verdict.bars", {{"count", verdict.rounds}}), {card.x + 20, card.y + 204},
                card.w - 32, caption());
    for (const int seat : both_seats) {
        const float y = card.y + 244 + 40 * real(seat);
        const int beaten = verdict.seats[seat].beaten;
        draw_name(canvas, name_in(text, bout, seat), {card.x + 20, y}, 160, heavy(theme::body, colors[seat]));
        draw_meter(canvas, {card.x + 192, y - 8, card.w - 266, 16},
                   real(beaten) / real(std::max(1, verdict.rounds)), colors[seat]);
        canvas.text(std::to_string(beaten), {card.right() - 20, y},
                    heavy(theme::body, theme::ink, Align::Right));
    }
}

void draw_bout_result(Canvas& canvas, const Catalogue& text, const Bout& bout, const Verdict& verdict,
                      std::string_view footnote) {
    const std::optional<int> winner = bout.winner();
    const std::array colors = seat_colors(bout.seats);
    const Color color = winner ? colors[*winner] : theme::gold;
    canvas.panel({160, 64, 960, 556}, dialog_panel(color));
    const std::string heading =
        winner ? text("bout.wins", {{"name", name_in(text, bout, *winner)}}) : text("bout.ended");
    draw_fitted(canvas, heading, {stage.w / 2, 118}, 880, neon(theme::banner, color));
    canvas.text(score_text(bout.score()), {stage.w / 2, 184},
                heavy(theme::heading, theme::ink, Align::Centre));
    for (const int seat : both_seats)
        draw_name(canvas, name_in(text, bout, seat), {stage.w / 2 + (seat == 0 ? -120.0F : 120.0F), 184}, 320,
                  heavy(theme::large, colors[seat], seat == 0 ? Align::Right : Align::Left));
    draw_paragraph(canvas, footnote, {190, 210, 900, 60}, caption(theme::gold, Align::Centre));
    draw_verdict(canvas, text, bout, verdict, {190, 274, 546, 316});
    if (winner)
        draw_hand(canvas, winner == 0 ? Side::Player : Side::Machine, Throw::Scissors,
                  Rect::around({925, 538}, 184, 138), 16);
}

}  // namespace sg
