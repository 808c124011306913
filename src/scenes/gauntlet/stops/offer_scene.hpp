// A draft: up to three cards, with Reroll and Skip. It follows a fight, a vault, an event or a rest.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

class OfferScene final : public RunScreen {
public:
    OfferScene(const Context& ctx, LiveGauntlet& game);

    std::string_view name() const override { return "offer"; }
    std::vector<Hint> hints() const override;
    void draw(Canvas& canvas) const override;

private:
    void act(const Input& input) override;
    void step() override;
    void on_saved(const MoveSaved& saved) override;
    bool still_animating() const override { return answered_; }

    void lay_out(bool fanfare);
    int cards() const { return static_cast<int>(offer_.cards.size()); }
    int skip_focus() const { return static_cast<int>(areas_.size()) - 1; }
    std::string explanation() const;
    void draw_pay(Canvas& canvas) const;
    void draw_buttons(Canvas& canvas) const;

    // Copied when the cards are dealt, so that a card still shows its change while it is being taken.
    Offer offer_;
    Hero hero_;
    std::vector<Rect> areas_;  // the cards, then Reroll if it is offered, then Skip
    int focus_ = 0;
    bool answered_ = false;
    float dealt_ = 0;
    float leaving_ = 0;
    std::array<Glide, Offer::draft_size> lifts_;
};

}  // namespace sg::gauntlet
