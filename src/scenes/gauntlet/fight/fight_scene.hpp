// A fight in play: sends throws to LiveGauntlet and animates the results.
#pragma once

#include "scenes/gauntlet/fight/foe_corner.hpp"
#include "scenes/gauntlet/fight/special_rack.hpp"
#include "scenes/gauntlet/fight/throw_cards.hpp"
#include "scenes/hands/result_banner.hpp"
#include "scenes/hands/round_show.hpp"

namespace sg::gauntlet {

class FightScene final : public RunScreen {
public:
    FightScene(const Context& ctx, LiveGauntlet& game);

    std::string_view name() const override { return "fight"; }
    bool hides_a_result() const override { return show_.hides_a_result(); }
    std::optional<Music> music() const override {
        return run.view.fight.foe.rank == Stop::Boss ? Music::Boss : Music::Gauntlet;
    }
    InputMode controls() const override { return InputMode::Play; }
    std::vector<Hint> hints() const override;
    void draw(Canvas& canvas) const override;

private:
    void act(const Input& input) override;
    void step() override;
    void on_saved(const MoveSaved& saved) override;
    bool still_animating() const override { return !show_.idle() || finale_ > 0; }

    // Shows saved moves until the next throw. A throw is shown later, when the hands strike.
    void show_moves_until_throw();
    void on_pump();
    void on_impact();
    void draw_streak(Canvas& canvas) const;
    void draw_verdict(Canvas& canvas) const;
    void draw_remark(Canvas& canvas) const;

    RoundShow show_;
    FoeCorner foe_;
    SpecialRack rack_;
    ThrowCards cards_;
    ResultBanner verdict_;
    float arrived_ = 1;
    float finale_ = 0;
};

}  // namespace sg::gauntlet
