// The end of a Showdown: the winning gesture finishes the loser off, and a beaten rival sulks.
#pragma once

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"
#include "scenes/hands/duel_art.hpp"
#include "scenes/screen.hpp"

namespace sg {

class FinishingMove {
public:
    FinishingMove(const Context& context, Scene& scene) : context_(context), scene_(scene) {}

    // Gets ready to replay the match's last round.
    void prepare(SharedRules rules, const Round& last);
    // Returns false if nothing was prepared.
    bool start();
    void stop() { state_ = State::Off; }
    bool playing() const { return state_ == State::Playing; }

    void step();
    void draw(Canvas& canvas) const;

private:
    enum class State : std::uint8_t { Off, Prepared, Playing };
    enum class Move : std::uint8_t { Flatten, Wrap, Cut, KnockOut };

    // Returns how far the time is from `from` to `to`, from 0 to 1.
    float between(float from, float to) const {
        return std::clamp((seconds_ - from) / (to - from), 0.0F, 1.0F);
    }
    std::string_view move_id() const;
    void draw_loser(Canvas& canvas, const Transform& transform) const;
    void draw_winner(Canvas& canvas, Vec2 offset) const;
    void draw_flatten(Canvas& canvas) const;
    void draw_wrap(Canvas& canvas) const;
    void draw_cut(Canvas& canvas) const;
    void draw_knock_out(Canvas& canvas) const;
    void draw_reaction(Canvas& canvas) const;

    const Context& context_;
    Scene& scene_;
    State state_ = State::Off;
    SharedRules rules_;
    std::string opponent_;
    Side winner_ = Side::Player;
    Throw gesture_ = Throw::Rock;
    Move move_ = Move::KnockOut;
    float seconds_ = 0;
};

}  // namespace sg
