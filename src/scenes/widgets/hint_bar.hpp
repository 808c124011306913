// The prompts along the bottom, which are also buttons for a mouse.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "scenes/screen.hpp"

namespace sg {

class HintBar {
public:
    // Call for a new screen. The prompts fade in again.
    void reset();
    void step() { shown_.step_toward(1); }
    // A `warning` stands beside the prompts for as long as it is given.
    void draw(Canvas& canvas, const Context& context, const Screen& screen, const std::string& warning);
    std::optional<Action> action_at(Vec2 pointer) const;

private:
    Glide shown_{0, 10};
    std::vector<std::pair<Rect, Action>> drawn_;
};

}  // namespace sg
