// Lists the games that are waiting for a guest on the local network.
#pragma once

#include "scenes/online/addressing.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/online/live_online.hpp"
#include "session/profile/memos.hpp"

namespace sg {

class NearbyScene final : public MenuScreen {
public:
    NearbyScene(const Context& ctx, NearbyGames games, Memos& memos)
        : MenuScreen(ctx, {}), games_(std::move(games)), memos_(memos) {
        lay_out();
    }

    std::string_view name() const override { return "nearby"; }
    bool is_dialog() const override { return true; }

    void update() override {
        if (shown_ != *games_) lay_out();
    }

    void draw(Canvas& canvas) const override {
        draw_address_list(canvas, panel_, context.text("nearby.heading"),
                          context.text(shown_.empty() ? "nearby.none" : "nearby.about"));
        menu.draw(canvas);
    }

private:
    void lay_out() {
        shown_ = *games_;
        std::vector<MenuItem> items = address_items(context, memos_, shown_, "home", AddressUse::Join);
        items.push_back({"nearby.other", "globe", [this] {
                             context.navigator.close();
                             ask_for_address(context, memos_, AddressUse::Join);
                         }});
        panel_ = address_list_panel(items.size());
        menu.reset(first_address_row(panel_), std::move(items));
    }

    NearbyGames games_;
    Memos& memos_;
    std::vector<std::string> shown_;
    Rect panel_;
};

}  // namespace sg
