// Lists the server addresses that this player has used, so that one can be picked without typing.
#pragma once

#include "scenes/online/addressing.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/profile/memos.hpp"

namespace sg {

class ServersScene final : public MenuScreen {
public:
    ServersScene(const Context& ctx, Memos& memos, AddressUse purpose)
        : MenuScreen(ctx, first_row(panel_for(memos.servers().size()))),
          memos_(memos),
          panel_(panel_for(memos.servers().size())) {
        menu.set_items(items(purpose));
    }

    std::string_view name() const override { return "servers"; }
    bool is_dialog() const override { return true; }

    void draw(Canvas& canvas) const override {
        canvas.panel(panel_, dialog_panel(theme::gold));
        canvas.text(context.text("entry.heading.address"), {stage.w / 2, panel_.y + 50},
                    neon(theme::heading, theme::gold));
        canvas.text(context.text("servers.about"), {stage.w / 2, panel_.y + 98},
                    caption(theme::muted, Align::Centre));
        menu.draw(canvas);
    }

private:
    static constexpr float head_height = 126;
    static constexpr float row_height = 48;
    static constexpr int rows_after_servers = 3;

    static Rect panel_for(std::size_t servers) {
        const float rows = (row_height + 8) * (real(servers) + rows_after_servers);
        return Rect::around({stage.w / 2, 338}, 820, head_height + rows + theme::padding);
    }

    static Rect first_row(Rect panel) {
        return {panel.x + 32, panel.y + head_height, panel.w - 64, row_height};
    }

    std::vector<MenuItem> items(AddressUse purpose) const {
        const auto to_keypad = [this, purpose](const std::string& text) {
            return [this, keypad = route::Address{purpose, text}] {
                context.navigator.close();
                context.navigator.open(keypad);
            };
        };
        const auto forget = [this] {
            memos_.forget_servers();
            context.navigator.close();
        };
        const std::vector<std::string> servers = memos_.servers();
        std::vector<MenuItem> items;
        items.reserve(servers.size() + rows_after_servers);
        for (const std::string& address : servers)
            items.push_back(
                {.icon = "globe",
                 .activate = [this, address, purpose] { take_address(context, memos_, address, purpose); },
                 .value = [address] { return address; }});
        items.push_back({"servers.add", "plus", to_keypad("")});
        items.push_back({"servers.edit", "pen", to_keypad(servers.empty() ? "" : servers.front())});
        items.push_back({"servers.forget", "erase", forget});
        return items;
    }

    Memos& memos_;
    Rect panel_;
};

}  // namespace sg
