// The specials down the side of a fight: charging, ready or armed.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

class SpecialRack {
public:
    explicit SpecialRack(const RunContext& run) : run_(run) {}

    static Rect area_of(int slot);

    // The move that this input asks for: Confirm arms the next ready special, and after the last one none.
    std::optional<Move> move_for(const Input& input) const;
    bool any_ready() const;
    void draw(Canvas& canvas) const;

private:
    std::optional<int> next_ready() const;
    void draw_special(Canvas& canvas, int slot) const;

    const RunContext& run_;
};

}  // namespace sg::gauntlet
