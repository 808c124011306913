// What to press for each gesture, when the pick is secret: it never shows which was pressed.
#pragma once

#include "core/duel/rule_set.hpp"
#include "scenes/screen.hpp"

namespace sg {

struct SeatLegend {
    const RuleSet& rules;
    Rect area;

    std::optional<Throw> at(Vec2 pointer) const;
    void draw(Canvas& canvas, const Context& context, InputMode controls, Controller controller,
              Color color) const;

private:
    Rect cell_of(Throw thrown) const;
};

}  // namespace sg
