// A shop: two shelves of priced cards, beside the whole face of the one in focus.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

class ShopScene final : public RunScreen {
public:
    ShopScene(const Context& ctx, LiveGauntlet& game);

    std::string_view name() const override { return "shop"; }
    TouchNeeds touch_needs() const override;
    std::vector<Hint> hints() const override;
    void draw(Canvas& canvas) const override;

private:
    void act(const Input& input) override;
    void on_saved(const MoveSaved& saved) override;

    // Returns the card's index in the run's offer, or nothing if it is no longer for sale.
    std::optional<int> index_on_sale(int place) const;
    bool on_leave() const { return focus_ == std::ssize(stock_); }
    void draw_ware(Canvas& canvas, int place) const;
    void draw_counter(Canvas& canvas) const;

    // The cards as they were when the screen opened. A sold card leaves a gap, so no other moves under the
    // focus.
    std::vector<Card> stock_;
    std::vector<Rect> areas_;  // the stock, then Leave
    std::vector<int> bought_;  // places in the stock
    int focus_ = 0;
    float refused_ = 0;
};

}  // namespace sg::gauntlet
