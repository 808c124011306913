// Names, portraits and colours for the people and computers in a bout.
#pragma once

#include "core/party/guest.hpp"
#include "scenes/hands/duel_art.hpp"
#include "scenes/screen.hpp"

namespace sg {

Color color_of(GuestLook look);
// Returns a guest's own colour, or the usual colour of a person or a computer.
Color color_of(const Entrant& entrant);
// Returns a different colour for each seat: its guest's own if possible.
std::array<Color, 2> seat_colors(const std::array<Entrant, 2>& seats);

std::string name_of(const Catalogue& text, const Entrant& entrant);
// Returns the name, with a number if the other seat has the same one.
std::string name_in(const Catalogue& text, const Bout& bout, int seat);
// Returns the first of "Player 1", "Player 2" and so on that no guest has.
std::string default_name(const Catalogue& text, std::span<const Guest> guests);
// Returns the name saved in this memo, or "Player".
std::string remembered_name(const Catalogue& text, const Memos& memos, Memo memo);

// Like `draw_fitted`, but a name that is cut short keeps the number that tells it apart.
void draw_name(Canvas& canvas, std::string_view name, Vec2 at, float width, TextStyle style);
// Draws a computer's face, or a person's portrait in a ring of `color`.
void draw_entrant(Canvas& canvas, const Entrant& entrant, Rect area, Color color, Mood mood = Mood::Locked);
void draw_guest(Canvas& canvas, const Guest& guest, Vec2 centre, float size);

// If a seat's pad was unplugged, gives that seat to the unassigned pad that sent `input`.
void replace_lost_pad(const Context& context, const Input& input);

}  // namespace sg
