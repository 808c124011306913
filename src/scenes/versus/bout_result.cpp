#include "scenes/versus/bout_result.hpp"

#include "core/opponents/roster.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg {
namespace {

std::string verdict_words(const Catalogue& text, const Bout& bout, const Verdict& verdict) {
    if (!verdict.easier) return text("verdict.level");
    const Legibility& read = verdict.seats[*verdict.easier];
    const std::string how = text.in("verdict.quirk", id_of(read.quirk),
                                    {{"gesture", RuleArt(text, *bout.rules).name(read.favourite)},
                                     {"count", read.times},
                                     {"out_of", read.out_of}});
    return text(verdict.rounds < Verdict::sure_from ? "verdict.early" : "verdict.sure",
                {{"name", bout.seats[*verdict.easier].name}, {"how", how}});
}

void draw_oracle_verdict(Canvas& canvas, const Catalogue& text, const Bout& bout, const Verdict& verdict) {
    constexpr Rect card{190, 274, 546, 316};
    canvas.panel(card, {.border = theme::machine});
    draw_face(canvas, oracle_id, verdict.easier ? Mood::Smug : Mood::Thinking,
              {card.x + 8, card.y + 14, 160, 160});
    draw_paragraph(canvas, verdict_words(text, bout, verdict), {card.x + 176, card.y + 10, card.w - 192, 170},
                   plain());
    canvas.text(text("verdict.bars", {{"count", verdict.rounds}}), {card.x + 20, card.y + 204}, caption());
    for (const int seat : both_seats) {
        const float y = card.y + 244 + 40 * real(seat);
        const int beaten = verdict.seats[seat].beaten;
        draw_fitted(canvas, bout.seats[seat].name, {card.x + 20, y}, 160,
                    heavy(theme::body, seat_color(seat)));
        draw_meter(canvas, {card.x + 192, y - 8, 280, 16}, real(beaten) / real(std::max(1, verdict.rounds)),
                   seat_color(seat));
        canvas.text(std::to_string(beaten), {card.right() - 20, y},
                    heavy(theme::body, theme::ink, Align::Right));
    }
}

}  // namespace

void draw_bout_result(Canvas& canvas, const Catalogue& text, const Bout& bout, const Verdict& verdict,
                      std::string_view footnote) {
    const std::optional<int> winner = bout.winner();
    const Color color = winner ? seat_color(*winner) : theme::gold;
    canvas.panel({160, 64, 960, 556}, dialog_panel(color));
    const std::string heading =
        winner ? text("bout.wins", {{"name", bout.seats[*winner].name}}) : text("bout.ended");
    draw_fitted(canvas, heading, {stage.w / 2, 118}, 880, neon(theme::banner, color));
    canvas.text(score_text(bout.score()), {stage.w / 2, 184},
                heavy(theme::heading, theme::ink, Align::Centre));
    for (const int seat : both_seats)
        draw_fitted(canvas, bout.seats[seat].name, {stage.w / 2 + (seat == 0 ? -120.0F : 120.0F), 184}, 320,
                    heavy(theme::large, seat_color(seat), seat == 0 ? Align::Right : Align::Left));
    draw_paragraph(canvas, footnote, {190, 210, 900, 60}, caption(theme::gold, Align::Centre));
    draw_oracle_verdict(canvas, text, bout, verdict);
    if (winner)
        draw_hand(canvas, winner == 0 ? Side::Player : Side::Machine, Throw::Scissors,
                  Rect::around({925, 538}, 184, 138), 16);
}

}  // namespace sg
