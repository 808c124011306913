// How throws, outcomes and opponents look, wherever they appear.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/duel/match.hpp"
#include "engine/canvas.hpp"
#include "text/catalogue.hpp"

namespace sg {

enum class Mood : std::uint8_t { Thinking, Locked, Smug, Rattled };

Color color_of(Outcome outcome);
Color color_of(Side side);
std::string opponent_name(const Catalogue& text, std::string_view id);
std::string score_text(Score score);

void draw_face(Canvas& canvas, std::string_view opponent, Mood mood, Rect area, Color tint = theme::white);
// Draws every mood invisibly, so that their textures are cached before they are needed.
void preload_moods(Canvas& canvas, std::string_view opponent, Rect area);
void draw_gesture(Canvas& canvas, Throw thrown, Vec2 centre, float size, Color color);
// The hand points at the other side, and is raised at the wrist by `degrees`. With a `glove`, it is a
// person's hand in that colour, on either side.
void draw_hand(Canvas& canvas, Side side, Throw pose, Rect area, float degrees = 0, float opacity = 1,
               std::optional<Color> glove = {});
// Returns the folder of the hand's art, with its slash.
std::string hand_folder(Side side, bool gloved);
// Draws the opponent's cuff over the machine's hand. Draws nothing if the opponent has no cuff art.
void draw_cuff(Canvas& canvas, std::string_view opponent, Rect area, float degrees = 0, float opacity = 1);

}  // namespace sg
