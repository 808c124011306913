// How the people and computers in a seat are named and drawn.
#pragma once

#include "core/versus/bout.hpp"
#include "scenes/hands/duel_art.hpp"
#include "scenes/screen.hpp"

namespace sg {

Color seat_color(int seat);
std::string name_of(const Catalogue& text, const Entrant& entrant);
// A computer's face; for a person, a portrait that goes with their name.
void draw_entrant(Canvas& canvas, const Entrant& entrant, Rect area, Color color, Mood mood = Mood::Locked);
// The name saved in this memo, or a default such as "Player 1".
std::string remembered_name(const Catalogue& text, const Memos& memos, Memo memo);

// Gives a seat whose pad has gone to the next pad that is pressed. The other seat never moves.
void replace_lost_pad(const Context& context, const Input& input);

}  // namespace sg
