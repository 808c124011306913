#include "scenes/versus/entrants.hpp"

namespace sg {

namespace {

// Picks a portrait from the sum of the name's letters, so that Player 1 and Player 2 get different ones.
std::string portrait_for(std::string_view name) {
    constexpr int portraits = 8;
    int sum = 0;
    for (const char letter : name) sum += static_cast<unsigned char>(letter);
    return "people/portraits/" + std::to_string(1 + sum % portraits);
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
    const Rect disc = Rect::around(area.centre(), area.w * 0.84F);
    canvas.panel(disc, {blend(theme::ground, color, 0.3F), color, disc.w / 2});
    canvas.sprite(portrait_for(entrant.name), disc, {});
}

std::string remembered_name(const Catalogue& text, const Memos& memos, Memo memo) {
    const std::string& name = memos[memo];
    if (!name.empty()) return name;
    return memo == Memo::OnlineName ? text("people.someone")
                                    : text("people.player", {{"number", memo == Memo::LeftName ? 1 : 2}});
}

void replace_lost_pad(const Context& context, const Input& input) {
    if (!input.is_press() || input.from.kind != Controller::Kind::Pad || context.seating.seat_of(input.from))
        return;
    for (std::optional<Controller>& seat : context.seating.seats) {
        if (!seat || context.input.is_present(*seat)) continue;
        seat = input.from;
        return;
    }
}

}  // namespace sg
