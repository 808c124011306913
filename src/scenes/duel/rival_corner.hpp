// The opponent's corner: its name, its face and its moods.
#pragma once

#include "scenes/hands/duel_art.hpp"
#include "scenes/screen.hpp"
#include "session/duel/live_duel.hpp"

namespace sg {

class RivalCorner final : public Actor {
public:
    RivalCorner(const Context& context, const LiveDuel& duel, Scene& scene)
        : Actor(scene), context_(context), duel_(duel) {}

    std::string_view name() const override { return "rival"; }
    Rect bounds(const Look& look) const override;

    // Shows a thinking face for a moment, then closes the padlock.
    void think();
    // Shows the opponent's reaction to a round. `outcome` is from the player's side.
    void react(Outcome outcome, const std::optional<Reading>& reading);
    void lock();
    void look_ready() { mood_ = Mood::Locked; }
    bool locked() const { return locked_; }
    void draw(Canvas& canvas) const;
    void draw_taunt(Canvas& canvas) const;

private:
    const Context& context_;
    const LiveDuel& duel_;
    Mood mood_ = Mood::Thinking;
    std::optional<Taunt> taunt_;
    bool locked_ = false;
    float jolt_ = 0;
    float lock_pulse_ = 0;
};

}  // namespace sg
