// One habit or hunch in words, as the Tells page and the card both show it.
#pragma once

#include <string>
#include <vector>

#include "core/duel/tells.hpp"
#include "engine/canvas.hpp"
#include "text/catalogue.hpp"

namespace sg {

// Returns the proven habits, then the hunches.
std::vector<Habit> habits_and_hunches(const Tells& tells);
// Returns the counted fact. An unproven habit is introduced as a hunch.
std::string habit_words(const Catalogue& text, const RuleSet& rules, const Habit& habit);
// Returns a few words that say whether a rank is good. `harder_than` is a percentile.
std::string rank_words(const Catalogue& text, int harder_than);
// Draws how near a habit is to proof, as a bar and its label. `at` is the bar's left end.
void draw_proof(Canvas& canvas, const Catalogue& text, const Habit& habit, Vec2 at, float grown);

}  // namespace sg
