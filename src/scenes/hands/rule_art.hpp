// How a rule set's gestures look and read, with or without art of their own.
#pragma once

#include "core/duel/rule_set.hpp"
#include "scenes/hands/duel_art.hpp"

namespace sg {

class RuleArt {
public:
    RuleArt(const Catalogue& text, const RuleSet& rules) : text_(text), rules_(rules) {}

    std::string name() const { return said(rules_.name); }
    std::string name(Throw thrown) const { return said(rules_[thrown].name); }
    // "Spock vaporises rock".
    std::string sentence(Exchange throws) const;

    // The player's own art, or ours of the same id, or else a lettered badge.
    void draw_gesture(Canvas& canvas, Throw thrown, Vec2 centre, float size, Color color) const;
    // Returns how wide `draw_gesture` draws it.
    float gesture_width(Canvas& canvas, Throw thrown, float size) const;
    // A gesture with no hand art is drawn as a badge held by a fist.
    void draw_hand(Canvas& canvas, Side side, Throw pose, Rect area, std::optional<Color> glove = {}) const;

private:
    std::string said(const Wording& wording) const { return wording.in(text_("language.code")); }
    std::string letters(Throw thrown) const;

    const Catalogue& text_;
    const RuleSet& rules_;
};

}  // namespace sg
