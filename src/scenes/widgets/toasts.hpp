// Messages that slide in at the top, one after another, and never take input.
#pragma once

#include <deque>
#include <string>

#include "engine/canvas.hpp"

namespace sg {

struct Toast {
    std::string message;
    std::string_view icon = "info";
};

class Toasts {
public:
    void add(Toast toast) { waiting_.push_back(std::move(toast)); }
    void step();
    void draw(Canvas& canvas, float left) const;

private:
    float lifetime() const;

    std::deque<Toast> waiting_;  // the front one is showing
    float age_ = 0;
};

}  // namespace sg
