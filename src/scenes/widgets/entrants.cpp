#include "scenes/widgets/entrants.hpp"

#include "scenes/widgets/labels.hpp"
#include "text/letters.hpp"

namespace sg {

namespace {

// Player 1 and Player 2 differ only at the end.
std::string_view mark_of(const std::vector<std::string_view>& letters) {
    return letters.back() >= "0" && letters.back() <= "9" ? letters.back() : letters.front();
}

}  // namespace

Color seat_color(int seat) {
    return color_of(seat == 0 ? Side::Player : Side::Machine);
}

std::string name_of(const Catalogue& text, const Entrant& entrant) {
    if (entrant.is_person()) return entrant.name;
    return opponent_name(text, entrant.opponent) + (entrant.name.empty() ? "" : " " + entrant.name);
}

void draw_entrant(Canvas& canvas, const Entrant& entrant, Rect area, Color color, Mood mood) {
    if (!entrant.is_person()) {
        draw_face(canvas, entrant.opponent, mood, area);
        return;
    }
    const Rect disc = Rect::around(area.centre(), area.w * 0.8F);
    const std::vector<std::string_view> letters = letters_of(entrant.name);
    canvas.panel(disc, {theme::raised, color, disc.w / 2});
    if (disc.w < 44 || letters.empty())
        draw_icon(canvas, "person", disc.centre(), disc.w * 0.66F, color);
    else
        canvas.text(mark_of(letters), disc.centre(), heavy(disc.w * 0.56F, color, Align::Centre));
}

std::string remembered_name(const Context& context, Memo memo) {
    const std::string& name = context.session.memos()[memo];
    if (!name.empty()) return name;
    return memo == Memo::OnlineName
               ? context.text("people.someone")
               : context.text("people.player", {{"number", memo == Memo::LeftName ? 1 : 2}});
}

void reseat(const Context& context, const Input& input) {
    if (!input.is_press() || input.from.kind != Controller::Kind::Pad || context.seating.seat_of(input.from))
        return;
    for (std::optional<Controller>& seat : context.seating.seats) {
        if (!seat || context.input.is_present(*seat)) continue;
        seat = input.from;
        return;
    }
}

}  // namespace sg
