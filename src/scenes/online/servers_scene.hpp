// Lists the server addresses that this player has used, so that one can be picked without typing.
#pragma once

#include "scenes/online/addressing.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/profile/memos.hpp"

namespace sg {

class ServersScene final : public MenuScreen {
public:
    ServersScene(const Context& ctx, Memos& memos, AddressUse purpose) : MenuScreen(ctx, {}), memos_(memos) {
        std::vector<MenuItem> rows = items(purpose);
        panel_ = address_list_panel(rows.size());
        menu.reset(first_address_row(panel_), std::move(rows));
    }

    std::string_view name() const override { return "servers"; }
    bool is_dialog() const override { return true; }

    void draw(Canvas& canvas) const override {
        draw_address_list(canvas, panel_, context.text("entry.heading.address"),
                          context.text("servers.about"));
        menu.draw(canvas);
    }

private:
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
        std::vector<MenuItem> items = address_items(context, memos_, servers, "globe", purpose);
        items.push_back({"servers.add", "plus", to_keypad("")});
        items.push_back({"servers.edit", "pen", to_keypad(servers.empty() ? "" : servers.front())});
        items.push_back({"servers.forget", "erase", forget});
        return items;
    }

    Memos& memos_;
    Rect panel_;
};

}  // namespace sg
