// The enemy's side of a fight: its face, its health, its tells, and its habit once that is known.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

class FoeCorner final : public Actor {
public:
    static constexpr Rect face{1012, 92, 208, 208};

    FoeCorner(const RunContext& run, Scene& scene);

    std::string_view name() const override { return "rival"; }
    Rect bounds(const Look& look) const override { return face_motion().place(face, look); }

    void look_ready() { mood_ = Mood::Locked; }
    void react(const RoundReport& report);
    void step() { health_.step(run_.view.fight.foe.health); }
    void draw(Canvas& canvas) const;

private:
    Transform face_motion() const;
    void draw_tells(Canvas& canvas) const;
    void draw_habit(Canvas& canvas) const;

    const RunContext& run_;
    HealthBar health_;
    Mood mood_ = Mood::Locked;
    bool habit_known_;
    float jolt_ = 0;
    float fallen_ = 0;
    float tells_shown_ = 1;
    float discovery_ = 0;
};

}  // namespace sg::gauntlet
