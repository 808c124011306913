// A fight in play: sends throws and calls to LiveGauntlet, and animates the results.
#pragma once

#include "scenes/gauntlet/fight/cards/throw_cards.hpp"
#include "scenes/gauntlet/fight/commentary.hpp"
#include "scenes/gauntlet/fight/fight_cursor.hpp"
#include "scenes/gauntlet/fight/foe_corner.hpp"
#include "scenes/gauntlet/fight/payout_show.hpp"
#include "scenes/hands/result_banner.hpp"
#include "scenes/hands/round_show.hpp"

namespace sg::gauntlet {

class FightScene final : public RunScreen {
public:
    FightScene(const Context& ctx, LiveGauntlet& game);

    std::string_view name() const override { return "fight"; }
    bool hides_a_result() const override {
        return unsaved_throws_ > 0 || show_.hides_a_result() || payout_.counting();
    }
    std::optional<Music> music() const override {
        return run.view.fight.foe.rank == Stop::Boss ? Music::Boss : Music::Gauntlet;
    }
    InputMode controls() const override { return InputMode::Play; }
    std::vector<Hint> hints() const override;
    TouchNeeds touch_needs() const override;
    void draw(Canvas& canvas) const override;

private:
    void act(const Input& input) override;
    void step() override;
    void on_saved(const MoveSaved& saved) override;
    bool still_animating() const override { return !show_.idle() || payout_.counting() || finale_ > 0; }

    // Returns the move that Confirm would make now, if any.
    std::optional<Move> confirmed_move() const;
    void confirm();
    void make_throw(Throw thrown);

    void show_move();
    // Shows saved moves until the next throw. A throw is shown later, when the hands strike.
    void show_moves_until_throw();
    void on_pump();
    // Shows the next saved move, which is a throw or a call, and starts its payout.
    void show_turn();
    void on_landed();
    Remark explanation() const;
    void draw_explanation(Canvas& canvas) const;

    // The last state in which the fight was still on. The cards keep to it while the last blow is paid out.
    RunView fighting_view_;
    RunContext fighting_;
    RoundShow show_;
    FoeCorner foe_;
    ThrowCards cards_;
    FightCursor cursor_;
    PayoutShow payout_;
    ResultBanner verdict_;
    int unsaved_throws_ = 0;
    float arrived_ = 1;
    float finale_ = 0;
};

}  // namespace sg::gauntlet
