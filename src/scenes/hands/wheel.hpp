// A rule set as a ring of gestures, with an arrow from each winner to what it beats.
#pragma once

#include "scenes/hands/rule_art.hpp"

namespace sg {

struct Wheel {
    Vec2 centre;
    float radius = 0;

    Vec2 place_of(const RuleSet& rules, Throw thrown) const;
    // The gesture that lies that way from the centre.
    static Throw toward(const RuleSet& rules, Vec2 heading);
    std::optional<Throw> at(const RuleSet& rules, Vec2 pointer) const;
    // Lights what `focus` beats and what beats it.
    void draw(Canvas& canvas, const Catalogue& text, const RuleSet& rules, Throw focus) const;
};

}  // namespace sg
