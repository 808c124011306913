// How each part of a safe's law is named, explained and coloured.
#pragma once

#include <string>
#include <vector>

#include "core/vault/law.hpp"
#include "engine/canvas.hpp"
#include "text/catalogue.hpp"

namespace sg {

struct LawPart {
    std::string_view id;  // the named safe that has this part alone
    std::string_view icon;
    Color color;
};

// Returns one part for a named safe, and more for a combined law.
std::vector<LawPart> parts_of(const Law& law);
// Returns a name such as "Alarm" or "Alarm + Toll".
std::string law_name(const Catalogue& text, const Law& law);
// Returns the id in the names of the law's door and card.
std::string_view art_id_of(const Law& law);
// Returns "4 tries", or "16 coins" under a toll.
std::string cost_text(const Catalogue& text, const Law& law, int cost);
// Draws one line for each part of the law, with its icon. The lines share the area's height.
void draw_law_lines(Canvas& canvas, const Catalogue& text, const Law& law, Range range, Rect area);

}  // namespace sg
