// Names and portraits for the people and computers in a bout.
#pragma once

#include "core/versus/bout.hpp"
#include "scenes/hands/duel_art.hpp"
#include "scenes/screen.hpp"

namespace sg {

Color seat_color(int seat);
std::string name_of(const Catalogue& text, const Entrant& entrant);
// Draws a computer's face, or a portrait chosen from a person's name.
void draw_entrant(Canvas& canvas, const Entrant& entrant, Rect area, Color color, Mood mood = Mood::Locked);
// Returns the name saved in this memo, or a default such as "Player 1".
std::string remembered_name(const Catalogue& text, const Memos& memos, Memo memo);

// If a seat's pad was unplugged, gives that seat to the unassigned pad that sent `input`.
void replace_lost_pad(const Context& context, const Input& input);

}  // namespace sg
