// Notices that slide in at the top, one after another, and never take input.
#pragma once

#include <deque>
#include <string>

#include "engine/canvas.hpp"

namespace sg {

class Toasts {
public:
    void add(std::string message) { waiting_.push_back(std::move(message)); }
    void step();
    void draw(Canvas& canvas) const;

private:
    float lifetime() const;

    std::deque<std::string> waiting_;  // the front one is showing
    float age_ = 0;
};

}  // namespace sg
