// The three throws of a fight, each with what it would do against each of the enemy's.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

class ThrowCards {
public:
    explicit ThrowCards(const RunContext& run) : run_(run) {}

    static Rect area_of(Throw thrown);

    // The throw that this input makes, if any.
    std::optional<Throw> handle(const Input& input);
    void step() { lit_.step_toward(0); }
    void draw(Canvas& canvas) const;

private:
    void draw_title(Canvas& canvas, Throw thrown, Rect card) const;
    void draw_forecast(Canvas& canvas, Exchange throws, Rect cell) const;

    const RunContext& run_;
    std::optional<Throw> hovered_;
    Throw pressed_ = Throw::Rock;
    Glide lit_{0, 5};
};

}  // namespace sg::gauntlet
