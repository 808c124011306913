// The enemy's side of a fight: its face, health, suspicion, fury, rule and tells, and its entrance and fall.
#pragma once

#include "scenes/gauntlet/fight/fight_art.hpp"

namespace sg::gauntlet {

class FoeCorner final : public Actor {
public:
    FoeCorner(const RunContext& run, Scene& scene);

    std::string_view name() const override { return "rival"; }
    Rect bounds(const Look& look) const override;

    bool entering() const { return entered_ < 1; }
    void look_ready() { mood_ = Mood::Locked; }
    // Keeps the health as it is shown, until `react`.
    void await_blow() { awaiting_ = true; }
    void react(const TurnReport& report);
    void step();
    // The meter previews a win with `aimed`.
    void draw(Canvas& canvas, std::optional<Throw> aimed, const Jump& jump) const;
    void draw_tells(Canvas& canvas) const;
    // Draws a boss's entrance over the whole screen, while it lasts.
    void draw_entrance(Canvas& canvas) const;

private:
    void fall();
    Transform face_motion() const;
    void draw_figures(Canvas& canvas, const Jump& jump) const;
    void draw_suspicion(Canvas& canvas, std::optional<Throw> aimed) const;

    const RunContext& run_;
    Entities& entities_;
    HealthBar health_;
    Mood mood_ = Mood::Locked;
    bool awaiting_ = false;
    float seconds_ = 0;
    float entered_ = 1;
    float jolt_ = 0;
    float alarm_ = 0;
    float fallen_ = 0;
};

}  // namespace sg::gauntlet
