// The three throws of a fight, each with its trick, what a win, a draw and a loss would do, and its chips.
#pragma once

#include "scenes/gauntlet/fight/fight_art.hpp"

namespace sg::gauntlet {

inline constexpr std::array throw_actions{Action::Choice1, Action::Choice2, Action::Choice3};

class ThrowCards {
public:
    explicit ThrowCards(const RunContext& run) : run_(run) {}

    void press(Throw thrown) {
        pressed_ = thrown;
        lit_.jump_to(1);
    }
    void step() { lit_.step_toward(0); }
    // `dealt` goes from 0 to 1 as a new round's tricks arrive.
    void draw(Canvas& canvas, const Jump& jump, float dealt) const;

private:
    void draw_title(Canvas& canvas, Throw thrown, Rect card, float dealt) const;
    void draw_forecast(Canvas& canvas, Exchange throws, Rect row) const;
    void draw_affixes(Canvas& canvas, Throw thrown, const Jump& jump) const;

    const RunContext& run_;
    Throw pressed_ = Throw::Rock;
    Glide lit_{0, 5};
};

}  // namespace sg::gauntlet
