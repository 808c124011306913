#include "scenes/versus/entrants.hpp"

#include "text/letters.hpp"

namespace sg {

namespace {

// Someone who is not a guest gets a face from the sum of their name's letters.
int face_of(const Entrant& entrant) {
    int sum = 0;
    for (const char letter : entrant.name) sum += static_cast<unsigned char>(letter);
    return entrant.look ? entrant.look->face : sum % GuestLook::faces;
}

}  // namespace

Color color_of(GuestLook look) {
    static_assert(theme::guests.size() == GuestLook::colors);
    return theme::guests[look.color];
}

Color color_of(const Entrant& entrant) {
    if (entrant.look) return color_of(*entrant.look);
    return color_of(entrant.is_person() ? Side::Player : Side::Machine);
}

std::array<Color, 2> seat_colors(const std::array<Entrant, 2>& seats) {
    const Color left = seats[0].look ? color_of(seats[0]) : theme::player;
    const Color right = seats[1].look ? color_of(seats[1]) : theme::machine;
    return {left, right == left ? theme::ink : right};
}

std::string name_of(const Catalogue& text, const Entrant& entrant) {
    if (entrant.is_person()) return entrant.name;
    return opponent_name(text, entrant.opponent) + (entrant.name.empty() ? "" : " " + entrant.name);
}

std::string name_in(const Catalogue& text, const Bout& bout, int seat) {
    const std::array left{name_of(text, bout.seats[0])};
    return seat == 0 ? left[0] : distinct_name(name_of(text, bout.seats[1]), left);
}

std::string default_name(const Catalogue& text, std::span<const Guest> guests) {
    for (int number = 1;; ++number)
        if (std::string name = text("people.player", {{"number", number}});
            newcomer(name, guests).name == name)
            return name;
}

std::string remembered_name(const Catalogue& text, const Memos& memos, Memo memo) {
    return memos[memo].empty() ? text("people.someone") : memos[memo];
}

void draw_name(Canvas& canvas, std::string_view name, Vec2 at, float width, TextStyle style) {
    const std::size_t space = name.find_last_not_of("0123456789");
    if (space == std::string_view::npos || name[space] != ' ') {
        draw_fitted(canvas, name, at, width, style);
        return;
    }
    const std::string number(name.substr(space));
    const auto numbered_width = [&](std::string_view start) {
        return canvas.text_width(std::string(start) + number,
                                 cramped({theme::small, style.color, style.align, style.weight}));
    };
    draw_fitted(canvas, cut_short(name.substr(0, space), width, numbered_width) + number, at, width, style);
}

void draw_entrant(Canvas& canvas, const Entrant& entrant, Rect area, Color color, Mood mood) {
    if (!entrant.is_person()) {
        draw_face(canvas, entrant.opponent, mood, area);
        return;
    }
    const Rect disc = Rect::around(area.centre(), area.w * 0.84F);
    canvas.panel(disc, {blend(theme::ground, color, 0.62F), color, disc.w / 2});
    canvas.sprite("people/portraits/" + std::to_string(1 + face_of(entrant)), disc, {});
}

void draw_guest(Canvas& canvas, const Guest& guest, Vec2 centre, float size) {
    draw_entrant(canvas, guest.entrant(), Rect::around(centre, size / 0.84F), color_of(guest.look));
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
