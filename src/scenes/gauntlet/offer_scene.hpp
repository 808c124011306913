// The screen that offers three cards, with Reroll and Skip. It follows a level-up, an elite or boss fight,
// a vault or a rest.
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
    bool still_animating() const override { return taken_.has_value(); }

    void lay_out(bool fanfare);
    // The focus order is the cards, then Reroll, then Skip.
    int reroll_focus() const { return static_cast<int>(offer_.cards.size()); }
    Rect area_of(int focus) const;
    void move_focus(const Input& input);
    void activate();
    std::string explanation() const;
    void draw_buttons(Canvas& canvas) const;

    // Copied when the cards are dealt, so that a card still shows its change while it is being taken.
    Offer offer_;
    Hero hero_;
    int focus_ = 0;
    std::optional<int> taken_;
    float dealt_ = 0;
    float leaving_ = 0;
    std::array<Glide, Offer::size> lifts_;
};

}  // namespace sg::gauntlet
