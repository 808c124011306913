#include "scenes/tournament/bracket_chart.hpp"

#include "scenes/versus/entrants.hpp"

namespace sg {
namespace {

constexpr Rect chart_area{16, 136, 1248, 440};

class Chart {
public:
    Chart(Canvas& canvas, const Catalogue& text, const Bracket& bracket)
        : canvas_(canvas),
          text_(text),
          bracket_(bracket),
          stages_(bracket.setup.stages()),
          pitch_(chart_area.w / real(2 * stages_ - 1)),
          row_height_(std::array{84.0F, 60.0F, 44.0F}[stages_ - 2]) {}

    void draw(int advancing, float travelled) const {
        const int count = static_cast<int>(bracket_.pairings.size());
        for (int pairing = 2; pairing < count; ++pairing) draw_link(pairing);
        for (int pairing = 1; pairing < count; ++pairing) {
            const int stage_number = Bracket::stage_of(pairing);
            const Rect area = box(pairing);
            canvas_.panel(area, pairing == bracket_.next() ? focus_panel : PanelStyle{.radius = 10});
            if (pairing == 1 << stage_number || 2 * pairing == 3 << stage_number)
                canvas_.text(text_.in("cup.stage", std::to_string(stage_number)),
                             {area.centre().x, chart_area.y - 14}, caption(theme::muted, Align::Centre));
            for (const int half : both_seats)
                if (travelled >= 1 || 2 * pairing + half != advancing) draw_half(pairing, half);
        }
        draw_icon(canvas_, "trophy", box(1).centre() - Vec2{0, row_height_ + 56}, 80, theme::gold);
        if (travelled < 1 && advancing > 1) draw_advancing_winner(advancing, travelled);
    }

private:
    Rect box(int pairing) const {
        const int stage_number = Bracket::stage_of(pairing);
        const int in_side = std::max(1, (1 << stage_number) / 2);
        const int place = pairing - (1 << stage_number);
        const float outward = place < in_side ? -1 : 1;
        const Vec2 centre{chart_area.centre().x + outward * pitch_ * real(stage_number),
                          chart_area.y + chart_area.h * (real(place % in_side) + 0.5F) / real(in_side)};
        return Rect::around(centre, std::min(pitch_ - 14, 320.0F), 2 * row_height_);
    }

    Rect row(int pairing, int half) const {
        const Rect area = box(pairing);
        return {area.x, area.y + row_height_ * real(half), area.w, row_height_};
    }

    void draw_link(int pairing) const {
        const Vec2 from = box(pairing).centre();
        const Vec2 to = box(pairing / 2).centre();
        const Color color = bracket_.pairings[pairing].winner ? theme::gold : theme::edge;
        canvas_.fill({std::min(from.x, to.x), from.y - 2, std::abs(to.x - from.x), 4}, color);
        canvas_.fill({to.x - 2, std::min(from.y, to.y) - 2, 4, std::abs(to.y - from.y) + 4}, color);
    }

    void draw_who(int entrant, Rect area, float spare) const {
        const Entrant& who = bracket_.setup.entrants[entrant];
        const float portrait = area.h - 10;
        draw_entrant(canvas_, who, Rect::around({area.x + 3 + portrait / 2, area.centre().y}, portrait),
                     color_of(who));
        draw_name(
            canvas_, name_of(text_, who), {area.x + portrait + 6, area.centre().y},
            area.w - portrait - 10 - spare,
            heavy(area.h > 50 ? theme::body : theme::small, who.is_person() ? color_of(who) : theme::ink));
    }

    void draw_half(int pairing, int half) const {
        const Pairing& pair = bracket_.pairings[pairing];
        const Rect area = row(pairing, half);
        if (half == 1) canvas_.fill({area.x + 8, area.y, area.w - 16, 1}, theme::edge);
        if (!pair.entrants[half]) {
            canvas_.text(pair.bye ? text_("cup.bye") : "?", area.centre(),
                         caption(theme::unchosen, Align::Centre));
            return;
        }
        const bool won = pair.winner == pair.entrants[half];
        const Score score = score_after(pair.rounds);
        const std::string figure =
            pair.rounds.empty() ? "" : std::to_string(half == 0 ? score.player : score.machine);
        const TextStyle style = heavy(theme::small, won ? theme::gold : theme::ink, Align::Right);
        const Layer layer(canvas_, {.opacity = pair.winner && !won ? 0.4F : 1});
        draw_who(*pair.entrants[half], area,
                 canvas_.text_width(figure, style) + (area.h > 50 ? 12.0F : 6.0F));
        canvas_.text(figure, {area.right() - (area.h > 50 ? 14.0F : 8.0F), area.centre().y}, style);
    }

    void draw_advancing_winner(int pairing, float travelled) const {
        const Pairing& pair = bracket_.pairings[pairing];
        const Rect from = row(pairing, pair.winner == pair.entrants[0] ? 0 : 1);
        const Rect area = from.moved((row(pairing / 2, pairing % 2).centre() - from.centre()) * travelled);
        canvas_.panel(area, lit_panel(theme::gold));
        draw_who(*pair.winner, area, 0);
    }

    Canvas& canvas_;
    const Catalogue& text_;
    const Bracket& bracket_;
    int stages_;
    float pitch_;
    float row_height_;
};

}  // namespace

void draw_bracket_chart(Canvas& canvas, const Catalogue& text, const Bracket& bracket, int advancing,
                        float travelled) {
    Chart(canvas, text, bracket).draw(advancing, travelled);
}

}  // namespace sg
